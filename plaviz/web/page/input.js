// Keys, buttons and fingers, as actions.

import { byId, field } from "./dom.js";

const SWIPE = 40; // pixels

/** @param {import("./controls.js").Controls} controls @param {Data["keys"]} bindings */
export function listen(controls, bindings) {
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    const bound = (/** @type {string} */ key) => bindings.find((each) => each.keys.includes(key));
    const action = (bound(name) ?? bound(name.toLowerCase()))?.action ?? ""; // Caps Lock may be on
    if (isForTheBrowser(event, action) || !controls.can(action)) return;
    event.preventDefault();
    controls.act(action);
  });
  for (const button of document.querySelectorAll("button")) {
    const { action } = button.dataset;
    if (action) button.onclick = () => controls.act(action);
  }
  // A click leaves no focus on its button, so that Space still plays.
  document.querySelector("main")?.addEventListener("mousedown", (event) => {
    if (!(/** @type {Element} */ (event.target).closest("button"))) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (document.activeElement).blur();
    focus();
  });
  field("position").oninput = () => controls.source.seek(field("position").valueAsNumber);
  field("step").onfocus = () => field("step").select();
  field("step").onchange = () => {
    if (field("step").value) controls.source.visit(`step=${field("step").valueAsNumber}`);
  };
  field("step").onkeyup = (event) => event.key === "Enter" && field("step").blur();
  turnPages(controls);
}

/**
 * As matplotlib names it, since the keys are the window's.
 * @param {KeyboardEvent} event
 */
function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const isNamed = key.length > 1;
  const held = { ctrl: ctrlKey, cmd: metaKey, alt: altKey, shift: shiftKey && isNamed };
  const modifiers = Object.entries(held).flatMap(([name, isHeld]) => (isHeld ? [name] : []));
  return [...modifiers, isNamed ? key.replace("Arrow", "").toLowerCase() : key].join("+");
}

/** @param {KeyboardEvent} event @param {string} action */
function isForTheBrowser(event, action) {
  const target = /** @type {Element} */ (event.target);
  const open = document.querySelector("dialog[open]");
  if (open) return open.getAttribute("data-toggle") !== action;
  return target.matches("input[type=number]") || (event.key === " " && target.matches("button"));
}

/**
 * A swipe steps. So does a tap, back on the left third, unless the picture takes taps itself.
 * @param {import("./controls.js").Controls} controls
 */
function turnPages(controls) {
  const stage = byId("stage");
  let start = 0;
  stage.addEventListener("pointerdown", (event) => {
    start = event.clientX;
  });
  stage.addEventListener("pointerup", (event) => {
    const swipe = event.clientX - start;
    const isSwipe = Math.abs(swipe) > SWIPE;
    const { drags } = controls.state;
    if (event.button || !event.isPrimary || drags || (drags === false && !isSwipe)) return;
    const isBack = isSwipe ? swipe > 0 : event.clientX < stage.clientWidth / 3;
    controls.act(isBack ? "previous_beat" : "next_beat");
  });
}
