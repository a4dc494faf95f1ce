// Keeps saves and settings in the browser's storage, and lets the player take them out.

import { ask, byId, bytesAt, listeners, send, showTrouble } from "./engine.js";

/** @typedef {import("./engine.js").FileChanges} FileChanges */

const PREFIX = "flagstone/";
const REFUSED =
  "This browser's storage is full or refused, so saves last only while the page is open. Files can export them.";

/** With those that the browser would not take. @type {FileChanges} */
const kept = {};
let saveFolder = "";

/** @param {string | null} key @param {string | null} value */
function learn(key, value) {
  if (!key?.startsWith(PREFIX)) return;
  const [, time, text] = value?.match(/^(\d{1,15})\n(.*)$/s) ?? [];
  const files = { [key.slice(PREFIX.length)]: time ? { time: Number(time), text } : null };
  Object.assign(kept, files);
  ask({ ask: "learn", files });
}

/** @param {FileChanges} changes */
function keep(changes) {
  Object.assign(kept, changes);
  // Removals first, since they make room.
  for (const [path, file] of Object.entries(changes).sort(([, a], [, b]) => Number(!b) - Number(!a))) {
    try {
      if (file) localStorage.setItem(PREFIX + path, `${file.time}\n${file.text}`);
      else localStorage.removeItem(PREFIX + path);
    } catch {
      showTrouble(REFUSED);
      ask({ ask: "complain", words: "the browser did not store that" });
    }
  }
}

/** @param {string} name @param {BlobPart} contents */
function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function listFiles() {
  /** @param {string} tag @param {string} textContent @param {() => void} [onclick] */
  const make = (tag, textContent, onclick) => Object.assign(document.createElement(tag), { textContent, onclick });
  const rows = Object.entries(kept).flatMap(([path, file]) => {
    const name = path.replace(saveFolder, "");
    if (!file || name.includes("/")) return [];
    const remove = () => {
      if (!confirm(`Remove ${name}?`)) return;
      keep({ [path]: null });
      learn(PREFIX + path, null);
      listFiles();
    };
    const row = document.createElement("li");
    row.append(
      make("span", `${name}, ${new Date(file.time).toLocaleString()}`),
      make("button", "Export", () => download(name, file.text)),
      make("button", "Remove", remove),
    );
    return [row];
  });
  byId("kept").replaceChildren(...rows);
}

export const filesDialog = /** @type {HTMLDialogElement} */ (byId("files"));

export function startKeeping() {
  listeners.push((_, { changes, screenshot, folder }) => {
    saveFolder = folder ?? saveFolder;
    if (screenshot) download("flagstone.png", bytesAt(screenshot).slice());
    keep(changes ?? {});
  });
  try {
    for (const [key, value] of Object.entries(localStorage)) learn(key, value);
  } catch {
    showTrouble(REFUSED);
  }
  addEventListener("storage", ({ key, newValue }) => learn(key, newValue));
  byId("show-files").onclick = () => {
    send("FocusLost");
    ask({ ask: "store" });
    listFiles();
    filesDialog.showModal();
  };
}
