// A place in the tables that reel.py writes, and the moves from it.

import { Painter } from "./painter.js";

/** @implements {Source} */
export class Recording {
  painter = new Painter();
  /** @type {Source["onstate"]} */
  onstate = () => {};
  #data;
  /** @type {Layout} */
  #layout = "wide";
  #partNumber = 0;
  #index = 0; // of the stop that is shown, or being approached
  #early = 0; // frames that are left of the motion to it
  #gliding = false;
  /** @type {number | null} */
  #time = null; // in frames of the clip, while that plays
  #speed = 1;
  #theme = "";
  #message = "";

  /** @param {Data} data */
  constructor(data) {
    this.#data = data;
    this.painter.add(data.book);
  }

  get #part() {
    return this.#data.parts[this.#partNumber];
  }

  get #stop() {
    return this.#part.stops[this.#index];
  }

  get #end() {
    return this.#part.stops.length - 1;
  }

  /** @type {Record<string, () => unknown>} */
  #actions = {
    first: () => this.#rest(0),
    last: () => this.#rest(this.#part.stops.findLastIndex((stop) => stop.ends)),
    next_beat: () => {
      const isHalfway = this.#early > 0 && !this.#gliding;
      if (isHalfway || this.#approachNext()) this.#gliding = this.#early > 0;
    },
    previous_beat: () => (this.#index ? this.#rest(this.#index - 1) : this.#turn(-1)),
    next_update: () => {
      const { ahead } = this.#stop;
      if (ahead !== null || !this.#turn(1)) this.#rest(ahead ?? this.#end);
    },
    previous_update: () => (this.#index ? this.#rest(this.#stop.back) : this.#turn(-1)),
    next_frame: () => {
      if (this.#early > 0) this.#rest(this.#index, Math.ceil(this.#early) - 1);
      else this.#approachNext();
    },
    previous_frame: () => {
      const early = Math.ceil(this.#early) + 1;
      if (early <= this.#stop.motion.length) this.#rest(this.#index, early);
      else this.#rest(this.#index - 1);
    },
    toggle_play: () => (this.#time === null ? this.#play() : this.#rest(this.#index)),
    next_scene: () => this.#open(this.#partNumber + 1),
    previous_scene: () => this.#open(Math.max(this.#partNumber - 1, 0)),
    faster: () => this.#changeSpeed(1),
    slower: () => this.#changeSpeed(-1),
    next_theme: () => {
      const themes = Object.keys(this.#data.book.tones[0]);
      this.#theme = themes[(themes.indexOf(this.#theme || this.#part.theme) + 1) % themes.length];
    },
  };

  /** @param {string} action */
  can(action) {
    return action in this.#actions && (this.#data.isLecture || !action.endsWith("_scene"));
  }

  /** @param {string} action */
  act(action) {
    this.#actions[action]();
    this.#tell();
  }

  /** @param {number} seconds */
  advance(seconds) {
    const frames = seconds * this.#speed * this.#data.fps;
    if (this.#time !== null) this.#playUntil(this.#time + frames);
    else if (this.#gliding) this.#early = Math.max(this.#early - frames, 0);
    this.#gliding &&= this.#early > 0;
    this.#tell();
  }

  /** @param {Layout} layout */
  arrange(layout) {
    this.#layout = this.#part.pictures[layout] ? layout : "wide";
    this.#tell();
  }

  /** @param {number} index */
  seek(index) {
    this.#rest(index);
    this.#tell();
  }

  /** @param {number} part */
  jump(part) {
    this.#open(part);
    this.#tell();
  }

  /** @param {string} link a step alone is the end of that update, as with --step */
  visit(link) {
    const { stops } = this.#part;
    const step = Number(new URLSearchParams(link).get("step"));
    const named = stops.findIndex((stop) => stop.link === link);
    this.#rest(named < 0 ? stops.findLastIndex((stop) => stop.ends && stop.step <= step) : named);
    if (named < 0 && (this.#stop.step !== step || link.includes("beat="))) {
      this.#message = this.#data.words.controls_not_held;
    }
    this.#tell();
  }

  /** @param {number} index @param {number} early */
  #rest(index, early = 0) {
    this.#index = Math.max(0, Math.min(index, this.#end));
    [this.#early, this.#gliding, this.#time, this.#message] = [early, false, null, ""];
  }

  #approachNext() {
    if (this.#index === this.#end) return this.#turn(1) || this.#rest(this.#end);
    this.#rest(this.#index + 1, this.#part.stops[this.#index + 1].motion.length);
    return true;
  }

  /** @param {number} part */
  #open(part) {
    if (!this.#data.parts[part]) return false;
    this.#partNumber = part;
    this.#rest(0);
    return true;
  }

  /** @param {number} way */
  #turn(way) {
    const hasTurned = this.#open(this.#partNumber + way);
    if (hasTurned && way < 0) this.#rest(this.#end);
    return hasTurned;
  }

  /** @param {number} way */
  #changeSpeed(way) {
    const { speeds } = this.#data;
    this.#speed = speeds[speeds.indexOf(this.#speed) + way] ?? this.#speed;
  }

  #play() {
    const isOver = this.#index === this.#end && !this.#data.parts[this.#partNumber + 1];
    this.#rest(isOver ? 0 : this.#index);
    const { clip, landings } = this.#part;
    const { frame, waits } = this.#stop; // a question has been held long enough
    const time = landings.findIndex(
      (stop, n) => stop > this.#index || (clip[n] === frame && !waits),
    );
    this.#playUntil(time < 0 ? clip.length : time);
  }

  /** @param {number} time */
  #playUntil(time) {
    const { stops, landings } = this.#part;
    const landing = landings[Math.floor(time)] ?? this.#end;
    const question = stops.slice(this.#index + 1, landing + 1).findIndex((stop) => stop.waits);
    if (question >= 0) {
      this.#rest(this.#index + 1 + question);
      this.#message = this.#data.words.window_waiting;
    } else if (time < landings.length) {
      [this.#index, this.#time] = [landing, time];
      const isLast = !this.#data.parts[this.#partNumber + 1];
      if (isLast && this.#frame === stops[this.#end].frame) this.#rest(this.#end);
    } else if (this.#turn(1)) {
      this.#time = 0;
    } else {
      this.#rest(this.#end);
    }
  }

  get #frame() {
    if (this.#time !== null) return this.#part.clip[Math.floor(this.#time)];
    return this.#early > 0
      ? this.#stop.motion[this.#stop.motion.length - Math.ceil(this.#early)]
      : this.#stop.frame;
  }

  #tell() {
    const { pictures, theme, lang, holds, stops } = this.#part;
    this.onstate({
      ...this.#stop,
      tiles: (pictures[this.#layout] ?? pictures.wide)[this.#frame],
      layout: this.#layout,
      theme: this.#theme || theme,
      lang,
      holds,
      index: this.#index,
      count: stops.length,
      part: this.#partNumber,
      parts: this.#data.parts.map((part) => part.title),
      isLecture: this.#data.isLecture,
      playing: this.#time !== null,
      moving: this.#time !== null || this.#gliding,
      speed: this.#speed,
      message: this.#message,
    });
  }
}
