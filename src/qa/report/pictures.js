// Draws a frame's pictures, for the stage and for thumbnails. Lengths are in compared pixels: the style
// multiplies them by --pixel, and shifts them by --pan-x and --pan-y.

import { clamp, make, setVariables } from "./elements.js";

/** @import {Failure, Kind, Rect} from "./results.js" */

const SCREEN = [320, 200];
/** @type {Map<Failure, number[]>} A frame that was not compared has a size only once its picture loads. */
const loadedSizes = new Map();

/** @param {Failure} failure @param {Kind} kind @param {number[]} size */
const asCompared = ({ enlargement, reduction }, kind, size) =>
  kind === "actual" ? size.map((side) => (side * (reduction ?? 1)) / (enlargement ?? 1)) : size;

/** The size that holds each picture of a frame, or one tile of a clip. @param {Failure} failure */
export function sizeOf(failure) {
  const { clip, expected_size, actual_size } = failure;
  if (clip) return clip.frame_size;
  if (!expected_size || !actual_size) return loadedSizes.get(failure) ?? SCREEN;
  return asCompared(failure, "actual", actual_size).map((side, axis) => Math.max(side, expected_size[axis]));
}

/** @param {Failure} failure @param {number} tile */
function cornerOf({ clip }, tile) {
  if (!clip) return [0, 0];
  return [(tile % clip.columns) * clip.frame_size[0], Math.floor(tile / clip.columns) * clip.frame_size[1]];
}

/** The changed regions within a tile, measured from its corner. @param {Failure} failure @param {number} tile */
export function regionsIn(failure, tile) {
  const [[x, y], [width, height]] = [cornerOf(failure, tile), sizeOf(failure)];
  return (failure.regions ?? []).flatMap((region) => {
    const [left, right] = [region.left, region.left + region.width].map((edge) => clamp(edge - x, 0, width));
    const [top, bottom] = [region.top, region.top + region.height].map((edge) => clamp(edge - y, 0, height));
    return left < right && top < bottom ? [{ left, top, width: right - left, height: bottom - top }] : [];
  });
}

/** @param {Failure} failure */
export const firstChangedTile = ({ clip }) => clip?.changed[0] ?? 0;

/** @param {Rect} rect */
export const middleOf = ({ left, top, width, height }) => [left + width / 2, top + height / 2];

/** The middle of the first change, or else of the frame. @param {Failure} failure */
export function focusOf(failure) {
  const [region] = regionsIn(failure, firstChangedTile(failure));
  return region ? middleOf(region) : sizeOf(failure).map((side) => side / 2);
}

/**
 * The corner of an opening that is as nearly centred on `middle` as the picture's edges allow.
 * @param {number[]} middle @param {number[]} opening @param {number[]} size
 */
export const cornerAround = (middle, opening, size) =>
  opening.map((side, axis) => {
    const spare = size[axis] - side;
    return spare < 0 ? spare / 2 : clamp(middle[axis] - side / 2, 0, spare);
  });

/** @param {Failure} failure @param {Kind} kind @param {() => void} onLoad @param {"lazy" | "eager"} loading */
export function drawLayer(failure, kind, onLoad, loading) {
  const src = failure.pictures[kind];
  if (!src) return make("div", "layer", make("p", "absent", `No ${kind} picture`));
  const image = Object.assign(new Image(), { loading, alt: kind, draggable: false, src });
  const layer = make("div", "layer", make("div", "canvas", image));
  image.onerror = () => layer.replaceChildren(make("p", "absent", `Cannot load ${src}`));
  image.onload = () => {
    const [width, height] = asCompared(failure, kind, [image.naturalWidth, image.naturalHeight]);
    loadedSizes.set(failure, [width, height]);
    setVariables(image, { width, height }).className = "loaded";
    onLoad();
  };
  return layer;
}

/** Shows one tile, with its outlines, in every pane within `parent`.
 * @param {HTMLElement} parent @param {Failure} failure @param {number} tile */
export function showTile(parent, failure, tile) {
  const [[x, y], [width, height]] = [cornerOf(failure, tile), sizeOf(failure)];
  setVariables(parent, { "tile-x": x, "tile-y": y, width, height });
  for (const outlines of parent.querySelectorAll(".outlines")) {
    outlines.replaceChildren(...regionsIn(failure, tile).map((rect) => setVariables(make("div", "region"), rect)));
  }
}

/** @param {string} caption @param {HTMLElement[]} layers */
export const drawFigure = (caption, ...layers) =>
  make("figure", "", make("figcaption", "", caption), make("div", "pane", ...layers, make("div", "outlines")));

/** Before and after, close enough to the change for one pixel to show. @param {Failure} failure */
export function drawThumbnails(failure) {
  const [SHAPE, NARROWEST, MARGIN] = [SCREEN[0] / SCREEN[1], 64, 1.5];
  const [pair, tile] = [make("div", "thumbnails"), firstChangedTile(failure)];
  const crop = () => {
    const [size, [region]] = [sizeOf(failure), regionsIn(failure, tile)];
    const wanted = region ? Math.max(NARROWEST, MARGIN * region.width, MARGIN * SHAPE * region.height) : Infinity;
    const width = Math.min(wanted, Math.max(size[0], SHAPE * size[1]));
    const [x, y] = cornerAround(focusOf(failure), [width, width / SHAPE], size);
    setVariables(pair, { pixel: `calc(100cqw / ${width})`, "pan-x": x, "pan-y": y });
    pair.classList.toggle("smooth", width > SCREEN[0] / 2);
    showTile(pair, failure, tile);
  };
  pair.append(drawFigure("before", drawLayer(failure, "expected", crop, "lazy")));
  pair.append(drawFigure("after", drawLayer(failure, "actual", crop, "lazy")));
  crop();
  return pair;
}
