// The shapes of what Python sends. book.py, reel.py and live.py write them.

type Rows = number[][];
type Style =
  | {
      kind: "shape";
      fill: number | null;
      stroke: number;
      width: number;
      dashes: number[];
      alpha: number;
    }
  | {
      kind: "dots";
      fill: number | null;
      stroke: number;
      width: number;
      corners: Rows;
      radius: number;
    }
  | { kind: "label"; scale: number; upright: boolean }
  | { kind: "image"; size: [number, number] };
type Box = [left: number, bottom: number, right: number, top: number];
type Tile = [role: string, box: Box, layers: number[]];
type Layout = "wide" | "phone";

interface Tables {
  tones: Record<string, number[]>[];
  glyphs: [advance: number, drawing: string, font: string][];
  styles: Style[];
  figures: [style: number, ...rows: Rows][];
  layers: Rows;
  tiles: Tile[];
}

interface Said {
  name: string;
  caption: string;
  link: string;
  step: number;
  number: string;
}

interface Stop extends Said {
  motion: number[];
  frame: number;
  ahead: number | null;
  back: number;
  ends: boolean;
  waits: boolean;
}

interface Part {
  title: string;
  theme: string;
  lang: string;
  holds: string;
  stops: Stop[];
  clip: number[];
  landings: number[];
  pictures: { wide: Rows; phone?: Rows };
}

interface Data {
  parts: Part[];
  book: Tables;
  fps: number;
  speeds: number[];
  isLecture: boolean;
  words: Record<string, string>;
  keys: { action: string; shown: string; keys: string[] }[];
  live?: Setup;
}

interface Setup {
  address: string;
  packages: string[];
  worker: string;
}

interface State extends Said {
  tiles: number[];
  layout: Layout;
  theme: string;
  lang: string;
  index: number;
  count: number;
  part: number;
  parts: string[];
  isLecture: boolean;
  playing: boolean;
  moving: boolean;
  speed: number;
  message: string;
  holds?: string;
  hasNotice?: boolean;
  editing?: boolean;
  drags?: boolean;
  unsaved?: boolean;
  settings?: [row: string, name: string, value: string][];
}

/** What the controls drive: the recording, or the player in its worker. */
interface Source {
  painter: import("./painter.js").Painter;
  onstate: (state: State) => void;
  can(action: string): boolean;
  act(action: string): void;
  advance(seconds: number): void;
  arrange(layout: Layout): void;
  seek(index: number): void;
  jump(part: number): void;
  visit(link: string): void;
}

interface Reply {
  state?: State;
  news?: Tables;
  isNewBook?: boolean;
  result?: string;
  told?: string;
  refusal?: string;
  needs?: string;
  draft?: string;
  file?: [name: string, text: string];
}
