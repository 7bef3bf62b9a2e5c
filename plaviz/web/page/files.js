// Opening, saving and sharing; and the draft, which outlasts a reload.

import { byId, dialog, element, field, write } from "./dom.js";
import { addressed } from "./place.js";

const DRAFT = `plaviz ${location.pathname} ${addressed().get("scene")}`;

export const keptDraft = () => withStorage((storage) => storage.getItem(DRAFT));

/**
 * @param {import("./controls.js").Controls} controls
 * @param {import("./live.js").Live} live
 * @param {(module: string) => Promise<boolean>} fetched
 */
export function handleFiles(controls, live, fetched) {
  live.listeners.push(({ draft, file }) => {
    if (draft !== undefined) withStorage((storage) => storage.removeItem(DRAFT));
    if (draft) withStorage((storage) => storage.setItem(DRAFT, draft));
    if (file) {
      const href = URL.createObjectURL(new Blob([file[1]], { type: "application/toml" }));
      element("a", { href, download: file[0] }).click();
    }
  });
  addEventListener("beforeunload", (event) => controls.state.unsaved && event.preventDefault());

  /** @param {string} refusal of the last try, which may say what options to give */
  function ask(refusal = "") {
    write(byId("refusal"), refusal);
    dialog("open").showModal();
  }
  controls.actions.open = ask;
  field("files").onchange = () => {
    field("flags").value = "";
  };
  byId("opening").onsubmit = async () => {
    const files = [...(field("files").files ?? [])];
    const sizes = files.map((file) => [file.name, file.size]);
    const open = () => live.call("open_files", sizes, field("flags").value);
    let reply = await live.call("expect", sizes);
    if (!reply.refusal) {
      await live.ask("receive", files).catch(live.onfault);
      reply = await open();
    }
    if (reply.refusal && reply.needs && (await fetched(reply.needs))) reply = await open();
    if (reply.refusal) ask(reply.refusal);
  };

  controls.actions.share = async () => {
    const { result, state } = await live.call("shared");
    if (!result || !state) return;
    field("link").value = new URL(`#${state.link}&scene=${result}`, location.href).href;
    dialog("share").showModal();
    field("link").select();
  };
  byId("copy").hidden = !navigator.clipboard;
  byId("copy").onclick = () =>
    navigator.clipboard.writeText(field("link").value).catch(live.onfault);
}

/**
 * A browser may refuse storage, or have none left.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
