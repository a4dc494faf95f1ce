// Plays a clip: keeps the time, and says which tile to show.

import { byId, clamp, make, setVariables } from "./elements.js";

/** @import {Clip} from "./results.js" */

const TICK_MS = 1000 / 60;
/** A rest on the last tile shows where the loop ends. */
const REST_MS = 500;
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

/** @type {{clip?: Clip, tile: number, request: number, onTile: () => void}} A request of 0 is a pause. */
export const player = { tile: 0, request: 0, onTile() {} };

/** @param {Clip | undefined} clip */
export function loadClip(clip) {
  pause();
  Object.assign(player, { clip, tile: 0 });
  byId("player").hidden = !clip;
  if (!clip) return;
  scrubber.max = String(clip.frames - 1);
  setVariables(byId("marks"), { steps: Math.max(1, clip.frames - 1) });
  byId("marks").replaceChildren(...clip.changed.map((tile) => setVariables(make("i", ""), { tile })));
  seek(clip.changed[0] ?? 0);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) togglePlay();
}

/** @param {Clip} clip @param {number} tile */
function setTile(clip, tile) {
  const isChanged = clip.changed.includes(tile);
  player.tile = scrubber.valueAsNumber = tile;
  scrubber.ariaValueText = `tick ${clip.first_tick + tile * clip.every}${isChanged ? ", changed" : ""}`;
  Object.assign(byId("tick"), { textContent: scrubber.ariaValueText, className: isChanged ? "changed" : "" });
  player.onTile();
}

function pause() {
  cancelAnimationFrame(player.request);
  player.request = 0;
  byId("play").textContent = "Play";
}

/** Pauses on a tile. @param {number} tile */
export function seek(tile) {
  pause();
  if (player.clip) setTile(player.clip, clamp(tile, 0, player.clip.frames - 1));
}

export function togglePlay() {
  const { clip } = player;
  if (!clip || player.request) return pause();
  const tileMs = clip.every * TICK_MS;
  const start = performance.now() - player.tile * tileMs;
  const advance = () => {
    const time = (performance.now() - start) % (clip.frames * tileMs + REST_MS);
    const tile = Math.min(Math.floor(time / tileMs), clip.frames - 1);
    if (tile !== player.tile) setTile(clip, tile);
    player.request = requestAnimationFrame(advance);
  };
  player.request = requestAnimationFrame(advance);
  byId("play").textContent = "Pause";
}

byId("play").onclick = togglePlay;
scrubber.oninput = () => seek(scrubber.valueAsNumber);
