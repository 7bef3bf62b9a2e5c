// From the recording to the live player.

import { press } from "./controls.js";
import { byId, dialog, stored, write } from "./dom.js";
import { handleFiles, keptDraft } from "./files.js";
import { fetcher } from "./libraries.js";
import { Live } from "./live.js";
import { addressed, goToPlace, placeOf } from "./place.js";
import { followPointer } from "./pointer.js";
import { showSettings } from "./settings.js";

/** @import { Controls } from "./controls.js" */

const NOTICE = 5100; // milliseconds: as long as the player shows one

/**
 * Nothing is fetched until the student has agreed.
 * @param {Controls} controls
 * @param {Setup} setup
 * @param {Data["keys"]} keys
 */
export function offerEditing(controls, setup, keys) {
  const address = new URL(setup.address, location.href);
  const arrival = addressed();
  const held = keptDraft() ? "has_draft" : arrival.has("scene") && "has_link";
  write(byId("held"), held ? controls.say(held) : "");
  write(byId("download"), controls.say("download", { host: address.host || address.href }));
  let isLoading = false;
  const tellLoading = () => controls.note(controls.say("loading", { library: "Pyodide" }));
  controls.actions.toggle_edit = () => (isLoading ? tellLoading() : dialog("offer").showModal());
  if (held) dialog("offer").showModal();
  addEventListener("hashchange", () => {
    if (addressed().get("scene") !== arrival.get("scene")) location.reload();
  });

  byId("agree").onclick = async () => {
    const actions = keys.map((each) => each.action);
    const live = new Live(setup.worker, actions);
    isLoading = true;
    tellLoading();
    try {
      await live.ask("start", address.href, setup.packages, stored("bundle"));
    } catch (error) {
      live.end();
      const failure = controls.say("failed", { library: "Pyodide", reason: String(error) });
      return controls.note(`${failure} ${controls.say("still_plays")}`);
    } finally {
      isLoading = false;
    }
    takeOver(controls, live, held ? arrival : new URLSearchParams(placeOf(controls.state)));
  };
}

/** @param {Controls} controls @param {Live} live @param {URLSearchParams} place */
async function takeOver(controls, live, place) {
  let timer = 0;
  controls.note("");
  live.onfault = (error) => controls.note(controls.say("fault", { reason: String(error) }));
  live.onslow = () => write(byId("message"), controls.say("working")); // until the next state
  live.listeners.push(({ state, refusal, told }) => {
    if (refusal || told) controls.note(refusal || told || "");
    press("toggle_edit", Boolean(state?.editing));
    clearTimeout(timer);
    if (state?.hasNotice) timer = setTimeout(() => live.advance(0), NOTICE);
  });
  const scene = keptDraft() || place.get("scene");
  if (scene) await live.call("open_link", scene, Boolean(keptDraft()));
  handleFiles(controls, live, fetcher(controls, live));
  showSettings(controls, live);
  goToPlace(live, place);
  await live.call("begin", !scene, matchMedia("(pointer: coarse)").matches);
  delete controls.actions.toggle_edit;
  controls.drive(live);
  followPointer(controls, live);
  document.documentElement.classList.add("live");
}
