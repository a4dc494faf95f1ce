// Opens the page's pack or one that is dropped on it, and draws whenever something can have changed.

import { ask, byId, bytesAt, canvas, embedded, listeners, send, showTrouble } from "./engine.js";
import { filesDialog, startKeeping } from "./keeping.js";
import { labelKeys, startKeys } from "./keys.js";
import { startPointing } from "./pointing.js";
import { startSound } from "./sound.js";

const TICK_MS = 1000 / 60;
const MOST_FILE_BYTES = 512 * 2 ** 20;

/** The time up to which the game has been played. */
let playedUntil = performance.now();
let [frameRequest, wakeTimer] = [0, 0];

function drawSoon() {
  frameRequest ||= requestAnimationFrame(draw);
}

function draw() {
  cancelAnimationFrame(frameRequest);
  clearTimeout(wakeTimer);
  frameRequest = 0;
  const elapsed = (performance.now() - playedUntil) / TICK_MS;
  const ticks = filesDialog.open ? 0 : Math.floor(elapsed);
  playedUntil += Math.floor(elapsed) * TICK_MS;
  const { width, height } = byId("room").getBoundingClientRect();
  const room = [width, height].map((side) => Math.floor(side * devicePixelRatio));
  const frame = ask({ ask: "frame", ticks, sub_tick: elapsed % 1, room });
  if (frame.error) return;
  if (canvas.width !== frame.size[0] || canvas.height !== frame.size[1]) [canvas.width, canvas.height] = frame.size;
  canvas.getContext("2d")?.putImageData(new ImageData(bytesAt(frame.pixels), canvas.width), 0, 0);
  for (const [side, pixels] of Object.entries(frame.area))
    canvas.style.setProperty(side, `${pixels / devicePixelRatio}px`);
  Object.assign(canvas.dataset, { pose: frame.pose, hand: frame.hand ?? "" });
  if (byId("said").textContent !== (frame.message ?? "")) byId("said").textContent = frame.message;
  if (frame.next_change === 0) drawSoon();
  else if (frame.next_change) wakeTimer = window.setTimeout(drawSoon, (frame.next_change - (elapsed % 1)) * TICK_MS);
}

/** @param {[name: string, bytes: Uint8Array][]} files @param {string | null} at */
function openPack(files, at) {
  const listed = files.map(([name, bytes]) => [name, bytes.length]);
  const language = document.body.dataset.language || null;
  const reply = ask(
    { ask: "open", files: listed, at, language },
    files.map(([, bytes]) => bytes),
  );
  if (reply.error) return;
  if (files[0][0]) document.title = byId("title").textContent = reply.title || files[0][0];
  playedUntil = performance.now();
  labelKeys();
  draw();
}

const poseInAddress = () => new URLSearchParams(location.hash.slice(1)).get("at");
const openOwnPack = () => openPack([["", embedded("pack")]], poseInAddress());

/** @param {File[]} chosen */
async function takeFiles(chosen) {
  filesDialog.close();
  showTrouble("");
  /** @type {[string, Uint8Array][]} */
  const packs = [];
  for (const file of chosen) {
    if (file.size > MOST_FILE_BYTES) return showTrouble(`${file.name} is larger than the limit of 512 MiB.`);
    const bytes = await file.arrayBuffer().then(
      (it) => new Uint8Array(it),
      () => undefined,
    );
    if (!bytes) return showTrouble(`${file.name} cannot be read. If it is a folder, give its files or a ZIP of it.`);
    if (/\.(json|toml)$/i.test(file.name)) ask({ ask: "import", name: file.name }, [bytes]);
    else packs.push([file.name, bytes]);
  }
  if (packs.length) openPack(packs, null);
}

/** A browser allows it only while it handles a key or a touch. @param {boolean} isWanted */
function fillScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement) || !document.fullscreenEnabled) return;
  if (!isWanted) document.exitFullscreen();
  else if (navigator.userActivation?.isActive) document.documentElement.requestFullscreen().catch(() => {});
}

startKeeping();
openOwnPack();
startKeys();
startPointing();
startSound();
canvas.focus();
listeners.push((request, { full_screen }) => {
  if (full_screen !== undefined) fillScreen(full_screen);
  if (!["frame", "sound"].includes(request.ask)) drawSoon();
});
// The time that the game slept through is played before an input, and not after it.
for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => frameRequest || draw(), { capture: true });
new ResizeObserver(drawSoon).observe(byId("room"));
addEventListener("hashchange", () => poseInAddress() && openOwnPack());
addEventListener("pagehide", () => ask({ ask: "store" }));
document.addEventListener("visibilitychange", () => {
  playedUntil = performance.now();
  send("FocusLost");
  ask({ ask: "store" });
});
document.addEventListener("fullscreenchange", () =>
  ask({ ask: "full_screen", is_on: Boolean(document.fullscreenElement) }),
);
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").onclick = () => {
  fillScreen(!document.fullscreenElement);
  canvas.focus();
};
filesDialog.onclose = () => canvas.focus();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  takeFiles([...(event.dataTransfer?.files ?? [])]);
});
const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
chooser.onchange = () => takeFiles([...(chooser.files ?? [])]).then(() => Object.assign(chooser, { value: "" }));
// For `tools/compare-systems`.
Object.assign(window, { flagstone: { ask } });
