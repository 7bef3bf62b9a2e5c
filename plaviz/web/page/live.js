// The player in its worker, as a source. Each call is one of live.py's or session.py's.

import { Painter } from "./painter.js";

const PATIENCE = 400; // milliseconds

/** @implements {Source} */
export class Live {
  painter = new Painter();
  /** @type {Source["onstate"]} */
  onstate = () => {};
  /** @type {((reply: Reply) => void)[]} */
  listeners = [];
  /** @type {(reason: unknown) => void} */
  onfault = () => {};
  onslow = () => {};
  #worker;
  #actions;
  /** @type {Map<number, PromiseWithResolvers<Reply>>} */
  #asked = new Map();
  #count = 0;
  #calls = 0; // that are not yet answered
  #seconds = 0;
  /** @type {Map<string, unknown[]>} */
  #postponed = new Map();

  /** @param {string} script @param {string[]} actions */
  constructor(script, actions) {
    this.#actions = actions;
    // A blob shares the page's origin, and so may fetch a runtime beside it. A file has none to share.
    const address =
      location.protocol === "file:"
        ? `data:text/javascript,${encodeURIComponent(script)}`
        : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onmessage = ({ data: { id, reply, fault } }) => {
      if (fault) this.#asked.get(id)?.reject(fault);
      else this.#asked.get(id)?.resolve(reply ? JSON.parse(reply) : {});
      this.#asked.delete(id);
    };
    this.#worker.onerror = (event) => {
      for (const each of this.#asked.values()) each.reject(event.message);
    };
  }

  /**
   * Have worker.js do one of its jobs.
   * @param {string} job
   * @param {unknown[]} values
   */
  ask(job, ...values) {
    const id = this.#count++;
    const answer = /** @type {PromiseWithResolvers<Reply>} */ (Promise.withResolvers());
    this.#asked.set(id, answer);
    this.#worker.postMessage({ id, job, values });
    return answer.promise;
  }

  end() {
    this.#worker.terminate();
  }

  /** @param {[string, ...unknown[]]} request @returns {Promise<Reply>} */
  async call(...request) {
    this.#catchUp();
    this.#calls++;
    const slowness = setTimeout(this.onslow, PATIENCE);
    try {
      const reply = await this.ask("call", JSON.stringify(request));
      if (reply.isNewBook) this.painter = new Painter();
      if (reply.news) this.painter.add(reply.news);
      if (reply.state) this.onstate(reply.state);
      for (const listener of this.listeners) listener(reply);
      return reply;
    } catch (error) {
      this.onfault(error);
      return {};
    } finally {
      clearTimeout(slowness);
      if (!--this.#calls) this.#catchUp();
    }
  }

  /**
   * For calls that come faster than frames: only the latest of each is made.
   * @param {string} name
   * @param {unknown[]} values
   */
  callSoon(name, ...values) {
    this.#postponed.set(name, values);
    if (!this.#calls) this.#catchUp();
  }

  #catchUp() {
    const calls = [...this.#postponed];
    this.#postponed.clear();
    this.#seconds = 0;
    for (const [name, values] of calls) this.call(name, ...values);
  }

  /** @param {string} action */
  can(action) {
    return this.#actions.includes(action);
  }

  /** @param {string} action */
  act(action) {
    this.call("act", action);
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#seconds += seconds;
    this.callSoon("advance", this.#seconds);
  }

  /** @param {Layout} layout */
  arrange(layout) {
    this.call("arrange", layout);
  }

  /** @param {number} index */
  seek(index) {
    this.callSoon("seek", index);
  }

  /** @param {number} part */
  jump(part) {
    this.call("turn_to", part);
  }

  /** @param {string} link */
  visit(link) {
    this.call("visit", link);
  }
}
