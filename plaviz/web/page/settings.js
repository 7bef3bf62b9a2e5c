// The window's drawer of settings, as buttons.

import { button } from "./controls.js";
import { byId, element, write } from "./dom.js";

/** @param {import("./controls.js").Controls} controls @param {import("./live.js").Live} live */
export function showSettings(controls, live) {
  const drawer = byId("settings");

  /** @param {string[]} setting */
  function rowOf([row, name]) {
    const [less, more] = [-1, 1].map((way) => {
      const ariaLabel = `${name}: ${controls.say(way < 0 ? "less" : "more")}`;
      const onclick = () => {
        controls.note("");
        live.call("step_setting", row, way);
      };
      return element("button", { ariaLabel, onclick }, way < 0 ? "‹" : "›");
    });
    const value = element("output", { ariaLabel: name });
    return element("div", {}, element("span", {}, name), less, value, more);
  }

  live.listeners.push(({ state }) => {
    const settings = state?.settings ?? [];
    const names = String(settings.map(([, name]) => name));
    // Making the rows anew would take the focus from them.
    if (drawer.dataset.names !== names) drawer.replaceChildren(...settings.map(rowOf));
    drawer.dataset.names = names;
    for (const [n, value] of drawer.querySelectorAll("output").entries())
      write(value, settings[n][2]);
    button("toggle_settings").ariaExpanded = String(settings.length > 0);
  });
}
