// Runs Pyodide apart from the page, which then never waits for Python.

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {{handle: (request: string) => string}} */
let session;

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);

/** @param {string} text @param {string} font */
function measure(text, font) {
  ruler.font = font;
  return ruler.measureText(text).width;
}

/**
 * Pyodide only logs a package that it could not load.
 * @param {string[]} names
 */
async function load(names) {
  /** @type {string[]} */
  const faults = [];
  await pyodide.loadPackage(names, {
    messageCallback() {},
    errorCallback: (text) => faults.push(text),
  });
  if (faults.length) throw new Error(faults.at(-1));
}

/**
 * Without its WebAssembly, Pyodide would only log a warning and wait for ever.
 * @returns {Promise<never>}
 */
function silentFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...values) => {
      const attempt = instantiate(...values);
      attempt.catch(reject);
      return attempt;
    };
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      reject(event.reason);
    };
  });
}

/** @type {Record<string, (...values: never[]) => unknown>} */
const jobs = {
  /** @param {string} address @param {string[]} packages @param {Uint8Array} bundle */
  async start(address, packages, bundle) {
    const { loadPyodide } = await import(`${address}pyodide.mjs`);
    pyodide = await Promise.race([loadPyodide({ indexURL: address }), silentFailure()]);
    await load(packages);
    pyodide.unpackArchive(bundle, "gztar", { extractDir: "/app" });
    pyodide.runPython("import sys; sys.path.insert(0, '/app')");
    const setup = pyodide.FS.readFile("/app/setup.json", { encoding: "utf8" });
    session = pyodide.pyimport("plaviz.web.session").start(setup, measure);
  },
  load,
  /** @param {File[]} files */
  async receive(files) {
    for (const file of files)
      pyodide.FS.writeFile(file.name, new Uint8Array(await file.arrayBuffer()));
  },
  /** @param {string} request */
  call: (request) => session.handle(request),
};

self.onmessage = async ({ data: { id, job, values } }) => {
  try {
    postMessage({ id, reply: await Reflect.apply(jobs[job], null, values) });
  } catch (error) {
    postMessage({ id, fault: String(error).trim().split("\n").at(-1) });
  }
};
