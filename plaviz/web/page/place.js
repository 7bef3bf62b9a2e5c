// The address holds the place, so that a reload or a link comes back to it.

const SETTLING = 200; // milliseconds; Safari limits how often an address may change
let timer = 0;

export const addressed = () => new URLSearchParams(location.hash.slice(1));

/** @param {Source} source @param {URLSearchParams} fields */
export function goToPlace(source, fields) {
  const named = ["step", "beat", "check", "aside"].filter((name) => fields.has(name));
  if (fields.has("part")) source.jump(Number(fields.get("part")) - 1);
  if (named.length) source.visit(named.map((name) => `${name}=${fields.get(name)}`).join("&"));
}

/** @param {State} state */
export const placeOf = (state) => (state.isLecture ? `part=${state.part + 1}&` : "") + state.link;

/** @param {State} state */
export function notePlace(state) {
  if (location.protocol === "about:") return; // in a notebook's frame
  clearTimeout(timer);
  timer = setTimeout(() => {
    const scene = addressed().get("scene");
    history.replaceState(null, "", `#${placeOf(state)}${scene ? `&scene=${scene}` : ""}`);
  }, SETTLING);
}
