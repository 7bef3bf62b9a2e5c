// Paints the tables that book.py writes. Up is positive, and places are in steps.

const STEPS = 8; // to a unit
const EM = 1000;

export class Painter {
  /** @type {Tables} */
  tables = { tones: [], glyphs: [], styles: [], figures: [], layers: [], tiles: [] };
  /** @type {Path2D[]} */
  #outlines = [];
  #theme = "";

  /** @param {Tables} news */
  add(news) {
    for (const [name, table] of Object.entries(this.tables)) {
      for (const row of news[/** @type {keyof Tables} */ (name)]) table.push(row);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} tile
   * @param {Box} sheet the part of the picture that the canvas shows
   * @param {string} theme
   */
  paint(pen, tile, sheet, theme) {
    const [, [left, bottom, right, top], layers] = this.tables.tiles[tile];
    const scale = pen.canvas.width / (sheet[2] - sheet[0]);
    const [x, xEnd] = [left, right].map((edge) => Math.round((edge - sheet[0]) * scale));
    const [y, yEnd] = [top, bottom].map((edge) => Math.round((sheet[3] - edge) * scale));
    this.#theme = theme;
    pen.save();
    pen.clearRect(x, y, xEnd - x, yEnd - y);
    pen.beginPath();
    pen.rect(x, y, xEnd - x, yEnd - y);
    pen.clip();
    pen.setTransform(scale / STEPS, 0, 0, -scale / STEPS, -sheet[0] * scale, sheet[3] * scale);
    pen.lineCap = pen.lineJoin = "round";
    for (const layer of layers.map((each) => this.tables.layers[each])) {
      for (let n = 0; n < layer.length; n += 3) {
        pen.save();
        pen.translate(layer[n + 1], layer[n + 2]);
        this.#figure(pen, layer[n]);
        pen.restore();
      }
    }
    pen.restore();
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} figure */
  #figure(pen, figure) {
    const [number, ...rows] = this.tables.figures[figure];
    const style = this.tables.styles[number];
    if (style.kind === "label") return this.#label(pen, style.scale, style.upright, rows);
    if (style.kind === "image") return this.#image(pen, style.size, rows);
    pen.beginPath();
    if (style.kind === "shape") {
      for (const ring of rows) trace(pen, places(ring), rows.length > 1);
      pen.globalAlpha = style.alpha;
      pen.setLineDash(style.dashes.map((length) => length * STEPS));
    } else {
      for (const [x, y] of places(rows[0])) {
        if (style.corners.length) {
          const corners = style.corners.map(([across, up]) => [x + across, y + up]);
          trace(pen, corners, true);
        } else {
          pen.moveTo(x + style.radius, y);
          pen.arc(x, y, style.radius, 0, 2 * Math.PI);
        }
      }
    }
    if (style.fill !== null) {
      pen.fillStyle = this.#colour(style.fill);
      pen.fill();
    }
    if (style.width) {
      pen.strokeStyle = this.#colour(style.stroke);
      pen.lineWidth = style.width * STEPS;
      pen.stroke();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} scale
   * @param {boolean} upright
   * @param {Rows} runs
   */
  #label(pen, scale, upright, runs) {
    pen.rotate(upright ? 0 : Math.PI / 2);
    pen.scale(scale, scale);
    for (const [tone, x, y, ...glyphs] of runs) {
      pen.save();
      pen.translate(x, y);
      pen.fillStyle = this.#colour(tone);
      for (const glyph of glyphs) {
        const [advance, drawing, font] = this.tables.glyphs[glyph];
        if (font) {
          pen.font = font;
          pen.scale(1, -1);
          pen.fillText(drawing, 0, 0);
          pen.scale(1, -1);
        } else {
          this.#outlines[glyph] ??= new Path2D(drawing);
          pen.fill(this.#outlines[glyph]);
        }
        pen.translate(advance * EM, 0);
      }
      pen.restore();
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {number[]} size @param {Rows} rows */
  #image(pen, [width, height], rows) {
    const cells = new OffscreenCanvas(rows[0].length, rows.length);
    const colours = rows.flat().flatMap((tone) => [...this.tables.tones[tone][this.#theme], 255]);
    const pixels = new ImageData(Uint8ClampedArray.from(colours), cells.width);
    cells.getContext("2d")?.putImageData(pixels, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.scale(1, -1);
    pen.drawImage(cells, 0, -height, width, height);
  }

  /** @param {number} tone */
  #colour(tone) {
    return `rgb(${this.tables.tones[tone][this.#theme]})`;
  }
}

/** @param {number[]} strides across and up, from each place to the next */
function* places(strides) {
  for (let n = 0, x = 0, y = 0; n < strides.length; n += 2) {
    x += strides[n];
    y += strides[n + 1];
    yield [x, y];
  }
}

/** @param {CanvasPath} pen @param {Iterable<number[]>} corners @param {boolean} isClosed */
function trace(pen, corners, isClosed) {
  const [first, ...others] = corners;
  pen.moveTo(first[0], first[1]);
  // closePath would take longer with each dot that the path already has.
  for (const [x, y] of isClosed ? [...others, first] : others) pen.lineTo(x, y);
}
