// The libraries that are fetched only when the player asks for one. Editing goes on meanwhile.

/** @type {Record<string, string>} */
const NAMES = { scipy: "SciPy", python_calamine: "calamine" };

/**
 * Returns a function that says, in time, whether a library came. Each is tried once.
 * @param {import("./controls.js").Controls} controls
 * @param {import("./live.js").Live} live
 */
export function fetcher(controls, live) {
  /** @type {Record<string, Promise<boolean>>} */
  const attempts = {};

  /** @param {string} module */
  async function attempt(module) {
    const library = NAMES[module];
    controls.note(controls.say("loading", { library }));
    try {
      await live.ask("load", [module.replace("_", "-")]);
    } catch (error) {
      controls.note(controls.say("failed", { library, reason: String(error) }));
      return false;
    }
    await live.call("admit", module);
    controls.note("");
    return true;
  }

  /** @param {string} module */
  function fetched(module) {
    attempts[module] ??= attempt(module);
    return attempts[module];
  }

  live.listeners.push(({ needs }) => needs && fetched(needs));
  return fetched;
}
