// Hands the mouse and fingers to the player, in the picture's units.

import { byId } from "./dom.js";

const LONG_PRESS = 500; // milliseconds

/** @param {import("./controls.js").Controls} controls @param {import("./live.js").Live} live */
export function followPointer(controls, live) {
  const area = byId("stage");
  let pressedAt = 0;
  live.listeners.push(({ state }) => area.classList.toggle("drags", Boolean(state?.drags)));
  area.oncontextmenu = (event) => event.preventDefault();
  area.onpointerdown = (event) => {
    const place = controls.stage.place(event);
    if (!place || !event.isPrimary || event.button === 1) return;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    pressedAt = event.timeStamp;
    controls.note("");
    live.call("touch", ...place, event.button === 2, event.pointerType !== "mouse");
  };
  area.onpointermove = (event) => {
    if (event.isPrimary) live.callSoon("hover", ...(controls.stage.place(event) ?? []));
  };
  area.onpointerup = (event) => {
    const place = controls.stage.place(event);
    const wasHeld = event.pointerType !== "mouse" && event.timeStamp - pressedAt > LONG_PRESS;
    if (place && event.isPrimary) live.call("lift", ...place, wasHeld);
  };
  area.onpointerleave = () => live.callSoon("hover");
  area.onpointercancel = () => live.call("let_go");
}
