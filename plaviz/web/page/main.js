// Unpacks the recording, and starts. Until then, and if that fails, the page is a still.

import { Controls } from "./controls.js";
import { stored } from "./dom.js";
import { offerEditing } from "./editor.js";
import { listen } from "./input.js";
import { addressed, goToPlace } from "./place.js";
import { Recording } from "./recording.js";

const unpacked = new Blob([stored("data")]).stream().pipeThrough(new DecompressionStream("gzip"));
/** @type {Data} */
const data = await new Response(unpacked).json();
const controls = new Controls(data, new Recording(data));
listen(controls, data.keys);
goToPlace(controls.source, addressed());
addEventListener("hashchange", () => goToPlace(controls.source, addressed()));
if (data.live) offerEditing(controls, data.live, data.keys);
