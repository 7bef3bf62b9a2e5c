// The canvases: one for a wide picture, and on a phone one for each tile, which the style places.

const MOST_PIXELS = 16e6; // Safari leaves a larger canvas blank

/** @typedef {{box: Box, tiles: number[]}} Sheet */

export class Stage {
  #element;
  #repaint = () => {};
  #sizes = new ResizeObserver(() => this.#repaint());
  /** @type {WeakMap<EventTarget, Sheet & {painter: unknown, look: string}>} */
  #painted = new WeakMap();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    visualViewport?.addEventListener("resize", () => this.#repaint()); // zooming in stays sharp
  }

  /** @param {Source["painter"]} painter @param {State} state */
  show(painter, state) {
    this.#repaint = () => this.show(painter, state);
    const groups = state.layout === "wide" ? [state.tiles] : state.tiles.map((tile) => [tile]);
    const canvases = this.#element.getElementsByTagName("canvas");
    while (canvases.length > groups.length) canvases[groups.length].remove();
    while (canvases.length < groups.length) {
      this.#sizes.observe(this.#element.appendChild(document.createElement("canvas")));
    }
    const sheets = groups.map((tiles, n) => {
      const rows = tiles.map((tile) => painter.tables.tiles[tile]);
      const box = around(rows.map(([, each]) => each));
      canvases[n].className = state.layout === "wide" ? "main" : rows[0][0];
      canvases[n].style.setProperty("--ratio", String((box[2] - box[0]) / (box[3] - box[1])));
      return { box, tiles };
    });
    for (const [n, sheet] of sheets.entries())
      this.#paint(canvases[n], sheet, painter, state.theme);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Sheet} sheet
   * @param {Source["painter"]} painter
   * @param {string} theme
   */
  #paint(canvas, { box, tiles }, painter, theme) {
    const { width, height } = canvas.getBoundingClientRect();
    const wanted = devicePixelRatio * (visualViewport?.scale ?? 1);
    const density = Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)));
    const size = [width, height].map((side) => Math.round(side * density));
    const look = String([size, theme, box, tiles.map((tile) => painter.tables.tiles[tile][1])]);
    const old = this.#painted.get(canvas);
    const kept = old?.painter === painter && old.look === look ? old.tiles : [];
    if (!kept.length) [canvas.width, canvas.height] = size;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (const tile of tiles) if (!kept.includes(tile)) painter.paint(pen, tile, box, theme);
    this.#painted.set(canvas, { box, tiles, painter, look });
  }

  /**
   * Where the pointer is, in the picture's units.
   * @param {PointerEvent} event
   */
  place(event) {
    const canvas = /** @type {Element} */ (event.target);
    const box = this.#painted.get(canvas)?.box;
    if (!box) return null;
    const { left, top, width } = canvas.getBoundingClientRect();
    const units = (box[2] - box[0]) / width;
    return [box[0] + (event.clientX - left) * units, box[3] - (event.clientY - top) * units];
  }
}

/** @param {Box[]} boxes @returns {Box} */
function around(boxes) {
  const edges = (/** @type {number} */ side) => boxes.map((box) => box[side]);
  return [
    Math.min(...edges(0)),
    Math.min(...edges(1)),
    Math.max(...edges(2)),
    Math.max(...edges(3)),
  ];
}
