// The large view of one frame: its modes, zoom, panning and slider.

import { byId, clamp, counted, make, setVariables } from "./elements.js";
import { cornerAround, drawFigure, drawLayer, focusOf, middleOf, regionsIn, showTile, sizeOf } from "./pictures.js";
import { loadClip, player, seek } from "./player.js";
import { isPictured, levelOf } from "./results.js";

/** @import {Failure, Kind, Rect} from "./results.js" */
/** @typedef {"side" | "slider" | "blink" | "difference"} Mode */

/** @type {Record<Mode, Kind[][]>} The layers of each figure. */
const LAYOUTS = {
  side: [["expected"], ["actual"], ["difference"]],
  slider: [["expected", "actual"]],
  blink: [["expected", "actual"]],
  difference: [["difference"]],
};
export const MODES = /** @type {Mode[]} */ (Object.keys(LAYOUTS));
const ZOOMS = [1 / 32, 1 / 16, 0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const BLINK_MS = 450;
/** In CSS pixels. The first two are as in page.css; the last leaves the details in sight. */
const [GAP, CAPTION, BELOW_STAGE] = [8, 22, 84];
const [board, stage] = [byId("board"), byId("stage")];
const narrow = matchMedia("(max-width: 760px)");

/**
 * What was asked for. A zoom that is not set fits. The middle is kept even where the picture's edges do not
 * allow it, so that zooming out and in again comes back to it.
 * @type {{failure?: Failure, mode: Mode, zoom?: number, middle?: number[], split: number, region: number}}
 */
const view = { mode: "side", split: 50, region: -1 };
/** What came of it, with the pane's size and middle in the picture's pixels. */
let shown = { zoom: 1, opening: [1, 1], middle: [0, 0] };
/** @type {{tile: number, rect: Rect}[]} */
let changes = [];

/** @param {Failure | undefined} failure */
export function showOnStage(failure) {
  Object.assign(view, { failure, middle: undefined, region: -1 });
  const isShown = failure && isPictured(failure);
  const tiles = failure?.clip?.changed ?? [0];
  changes = isShown ? tiles.flatMap((tile) => regionsIn(failure, tile).map((rect) => ({ tile, rect }))) : [];
  byId("tools").hidden = !isShown;
  byId("region").hidden = byId("outline").hidden = !changes.length;
  byId("regions").textContent = counted(changes.length, "region");
  byId("lack").textContent = failure ? lackOf(failure) : "";
  loadClip(isShown ? failure.clip : undefined);
  setMode(view.mode);
}

/** @param {Failure} failure */
function lackOf(failure) {
  const { expected, actual } = failure.pictures;
  if (expected && actual) return "";
  if (expected || actual) return `There is no ${expected ? "actual" : "expected"} picture.`;
  if (!levelOf(failure) && !failure.expected_size) return "There is no picture of this.";
  return "The report has no pictures of this frame. The Reproduce command draws them.";
}

/** A frame that lacks the pictures for a mode is shown side by side. @param {Mode} wanted */
export function setMode(wanted) {
  const { failure } = view;
  view.mode = wanted;
  stage.classList.remove("flipped", "gapped");
  if (!failure) return stage.replaceChildren();
  /** @param {Mode} mode */
  const figuresOf = (mode) => LAYOUTS[mode].filter((kinds) => kinds.every((kind) => failure.pictures[kind]));
  const mode = figuresOf(wanted).length ? wanted : "side";
  for (const each of MODES) {
    Object.assign(byId(each), { ariaPressed: String(each === mode), disabled: !figuresOf(each).length });
  }
  const figures = figuresOf(mode).map((kinds) => {
    const layers = kinds.map((kind) => drawLayer(failure, kind, layOutStage, "eager"));
    if (mode !== "slider") return drawFigure(kinds[0], ...layers);
    return drawFigure("expected | actual", ...layers, make("div", "divider"));
  });
  stage.dataset.mode = mode;
  stage.replaceChildren(...figures);
  layOutStage();
}

/**
 * The grid in which the figures are largest. The details fill a gap in it, or else follow it.
 * @param {number} count @param {number[]} size
 */
function bestGrid(count, size) {
  const { top, width } = board.getBoundingClientRect();
  const grids = Array.from({ length: narrow.matches ? 1 : count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const isGapped = columns * rows > count;
    const room = innerHeight - top - scrollY - (isGapped ? GAP : BELOW_STAGE);
    const height = narrow.matches ? count * 0.7 * innerHeight : Math.max(240, room);
    const cell = [(width + GAP) / columns - GAP, (height + GAP) / rows - GAP - CAPTION].map(Math.floor);
    return { columns, isGapped, cell, fit: Math.min(cell[0] / size[0], cell[1] / size[1], Math.max(...ZOOMS)) };
  });
  return grids.reduce((best, grid) => (grid.fit > best.fit ? grid : best));
}

function layOutStage() {
  const { failure } = view;
  if (!failure || !stage.children.length) return;
  const size = sizeOf(failure);
  const { columns, isGapped, cell, fit } = bestGrid(stage.children.length, size);
  const zoom = view.zoom ?? fit;
  const opening = size.map((side, axis) => Math.min(side, cell[axis] / zoom));
  const corner = cornerAround(view.middle ?? focusOf(failure), opening, size);
  shown = { zoom, opening, middle: corner.map((edge, axis) => edge + opening[axis] / 2) };
  board.style.gridTemplateColumns = `${"max-content ".repeat(columns - 1)}minmax(0, 1fr)`;
  stage.classList.toggle("gapped", isGapped);
  setVariables(stage, { pixel: `${zoom}px`, split: `${view.split}%` });
  setVariables(stage, { "pan-x": corner[0], "pan-y": corner[1], "pane-width": opening[0], "pane-height": opening[1] });
  stage.classList.toggle("cropped", zoom > fit);
  stage.classList.toggle("smooth", zoom < 1);
  byId("zoom").textContent = `${Number(zoom.toFixed(2))}×`;
  byId("fit").ariaPressed = String(!view.zoom);
  byId("outline").ariaPressed = String(!stage.classList.contains("plain"));
  showTile(stage, failure, player.tile);
}

/** @param {Partial<typeof view>} change */
export function look(change) {
  Object.assign(view, change);
  layOutStage();
}

/** @param {number} by */
export function zoomBy(by) {
  const next = by > 0 ? ZOOMS.find((zoom) => zoom > shown.zoom) : ZOOMS.findLast((zoom) => zoom < shown.zoom);
  look({ zoom: next ?? shown.zoom });
}

/** @param {number[]} by In CSS pixels. */
export function pan(...by) {
  if (!stage.classList.contains("cropped")) return;
  look({ middle: shown.middle.map((at, axis) => at + by[axis] / shown.zoom) });
}

/** Moves the slider's divider or, in the other modes, the picture. @param {number} by */
export function nudge(by) {
  if (stage.dataset.mode === "slider") look({ split: clamp(view.split + 5 * by, 0, 100) });
  else pan(60 * by, 0);
}

export function toggleOutlines() {
  stage.classList.toggle("plain");
  layOutStage();
}

/** Centres the next change. From Fit, where all is in sight already, it zooms in. @param {number} by */
export function stepRegion(by) {
  if (!changes.length) return;
  const region = (Math.max(view.region, by < 0 ? 0 : -1) + by + changes.length) % changes.length;
  const { tile, rect } = changes[region];
  const most = shown.zoom * Math.min(shown.opening[0] / rect.width, shown.opening[1] / rect.height);
  const closer = ZOOMS.findLast((zoom) => zoom > shown.zoom && zoom <= Math.min(most, 8));
  byId("regions").textContent = `Region ${region + 1}/${changes.length}`;
  seek(tile);
  look({ region, middle: middleOf(rect), zoom: view.zoom ?? closer });
}

stage.addEventListener("pointerdown", (down) => {
  const target = /** @type {HTMLElement} */ (down.target);
  const pane = /** @type {HTMLElement | null} */ (target.closest(".pane"));
  if (!pane || down.button) return;
  const slides = stage.dataset.mode === "slider" && (target.matches(".divider") || !stage.matches(".cropped"));
  let last = down;
  pane.setPointerCapture(down.pointerId);
  pane.onpointermove = (move) => {
    const { left, width } = pane.getBoundingClientRect();
    if (slides) look({ split: clamp((100 * (move.clientX - left)) / width, 0, 100) });
    else pan(last.clientX - move.clientX, last.clientY - move.clientY);
    last = move;
  };
  pane.onpointerup = pane.onpointercancel = () => {
    pane.onpointermove = null;
  };
  pane.onpointermove(down);
});
player.onTile = () => view.failure && showTile(stage, view.failure, player.tile);
addEventListener("resize", layOutStage);
setInterval(() => {
  const caption = stage.querySelector("figcaption");
  if (!caption || stage.dataset.mode !== "blink") return;
  caption.textContent = stage.classList.toggle("flipped") ? "actual" : "expected";
}, BLINK_MS);
