// Shows a source's state, and runs the clock while it moves.

import { byId, dialog, element, field, write } from "./dom.js";
import { notePlace } from "./place.js";
import { Stage } from "./stage.js";

const PHONE = matchMedia("(max-width: 799px), (max-height: 450px), (orientation: portrait)");
const LONGEST_STEP = 0.25; // seconds; after a longer stall the story resumes where it was

export class Controls {
  stage = new Stage(byId("stage"));
  state = /** @type {State} */ ({});
  #data;
  #note = "";
  #isTicking = false;

  /**
   * Those that are the page's own, and not its source's.
   * @type {Record<string, () => unknown>}
   */
  actions = {
    toggle_help: () => this.#toggle("help", () => this.#fillHelp()),
    toggle_list: () => this.#toggle("list", () => this.#fillList()),
    toggle_text: () => press("toggle_text", byId("said").classList.toggle("shown")),
    full_screen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
  };

  /** @param {Data} data @param {Source} source */
  constructor(data, source) {
    this.#data = data;
    this.source = source;
    this.drive(source);
    PHONE.onchange = () => this.source.arrange(layoutNow());
    document.onfullscreenchange = () => press("full_screen", Boolean(document.fullscreenElement));
    button("full_screen").hidden = !document.fullscreenEnabled;
    const foot = byId("foot"); // on a phone, the caption rests on it
    const measure = () => document.body.style.setProperty("--foot", `${foot.offsetHeight}px`);
    new ResizeObserver(measure).observe(foot);
  }

  /** @param {Source} source */
  drive(source) {
    this.source.onstate = () => {};
    this.source = source;
    source.onstate = (state) => this.#show(state);
    source.arrange(layoutNow());
  }

  /** @param {string} action */
  can(action) {
    if (action === "toggle_list") return this.state.parts.length > 1;
    if (action === "full_screen") return document.fullscreenEnabled;
    return action in this.actions || this.source.can(action);
  }

  /** @param {string} action */
  act(action) {
    this.#note = "";
    if (action in this.actions) this.actions[action]();
    else this.source.act(action);
  }

  /**
   * Say something until the next action.
   * @param {string} text
   */
  note(text) {
    this.#note = text;
    write(byId("message"), text || this.state.message);
  }

  /** @param {string} key under [controls] @param {Record<string, string>} blanks */
  say(key, blanks = {}) {
    return this.#data.words[`controls_${key}`].replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
  }

  /** @param {State} state */
  #show(state) {
    if (state.part !== this.state.part) scrollTo(0, 0);
    this.state = state;
    Object.assign(document.documentElement.dataset, { theme: state.theme, layout: state.layout });
    byId("said").ariaLive = state.playing ? "off" : "polite"; // or it could never keep up
    byId("said").lang = state.lang;
    write(byId("part"), state.isLecture ? state.parts[state.part] : "");
    write(byId("name"), state.name);
    write(byId("caption"), state.caption);
    write(byId("holds"), state.holds ?? "");
    write(byId("speed"), `${state.speed}×`);
    this.note(this.#note);
    byId("stage").ariaLabel = state.name;
    Object.assign(field("position"), { max: state.count - 1, value: state.index });
    field("position").ariaValueText = state.name;
    if (document.activeElement !== field("step")) field("step").value = state.number;
    button("toggle_play").ariaLabel = this.say(state.playing ? "pause" : "play");
    button("toggle_play").classList.toggle("playing", state.playing);
    button("toggle_list").hidden = !state.isLecture;
    write(button("toggle_list"), `${state.part + 1} / ${state.parts.length}`);
    this.stage.show(this.source.painter, state);
    if (!state.playing) notePlace(state);
    if (state.moving && !this.#isTicking) this.#tick(performance.now());
  }

  /** @param {number} last */
  #tick(last) {
    this.#isTicking = this.state.moving;
    if (!this.#isTicking) return;
    requestAnimationFrame((now) => {
      this.source.advance(Math.min(Math.max(now - last, 0) / 1000, LONGEST_STEP));
      this.#tick(now);
    });
  }

  /** @param {string} id @param {() => void} fill */
  #toggle(id, fill) {
    if (dialog(id).open) return dialog(id).close();
    if (this.state.playing) this.source.act("toggle_play");
    fill();
    dialog(id).showModal();
  }

  #fillHelp() {
    const known = this.#data.keys.filter(({ action }) => this.can(action));
    const rows = known.map(({ action, shown }) => [
      element("dt", {}, shown),
      element("dd", {}, this.#data.words[`keys_${action}`]),
    ]);
    byId("keys").replaceChildren(...rows.map((row) => element("div", {}, ...row)));
  }

  #fillList() {
    const entries = this.state.parts.map((title, n) => {
      const autofocus = n === this.state.part;
      const onclick = () => this.source.jump(n);
      return element(
        "button",
        { autofocus, ariaCurrent: String(autofocus), onclick },
        `${n + 1}. ${title}`,
      );
    });
    byId("parts").replaceChildren(...entries);
    byId("parts").onkeydown = (event) => {
      const way = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (way) entries[entries.findIndex((each) => each.matches(":focus")) + way]?.focus();
    };
  }
}

const layoutNow = () => (PHONE.matches ? "phone" : "wide");

/** @param {string} action */
export const button = (action) =>
  /** @type {HTMLElement} */ (document.querySelector(`[data-action=${action}]`));

/** @param {string} action @param {boolean} isOn */
export function press(action, isOn) {
  button(action).ariaPressed = String(isOn);
}
