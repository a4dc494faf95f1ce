// Shows the results that the page holds. Every name reaches the page through textContent.

/**
 * @typedef {{purpose: string, line: string}} Command
 * @typedef {{left: number, top: number, width: number, height: number}} Rect
 * @typedef {"expected" | "actual" | "difference"} Kind
 * @typedef {"side" | "slider" | "blink" | "difference"} Mode
 * @typedef {{name: string, status: string, causes: string[], details: string[],
 *   pictures: Record<Kind, string | null>, commands: Command[], regions?: Rect[],
 *   expected_size?: number[], actual_size?: number[], enlargement?: number}} Failure
 * @typedef {{id: string, description: string, approve: Command}} Cause
 * @typedef {{title: string, passed: number, changed: number, new: number, missing: number,
 *   causes: Cause[], failures: Failure[], notes: string[]}} Results
 * @typedef {{title: string, failures: Failure[], folded: boolean}} Group
 * @typedef {{group: Group, failure?: Failure, count: number, top: number}} Row
 */

const HEIGHTS = { group: 48, frame: 26 };
const ZOOMS = [0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const BLINK_MS = 450;
/** @type {Mode[]} */
const MODES = ["side", "slider", "blink", "difference"];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [list, stage] = [byId("list"), byId("stage")];
const filter = /** @type {HTMLInputElement} */ (byId("filter"));
const split = /** @type {HTMLInputElement} */ (byId("split"));

/** @type {Results} */
const results = JSON.parse(byId("data").textContent ?? "");
const causes = new Map(results.causes.map((cause) => [cause.id, cause]));
const groups = groupFailures();

/** @type {Row[]} */
let rows = [];
/** @type {Row | undefined} */
let chosen;
/** @type {{mode: Mode, zoom: number | undefined, outline: boolean}} A zoom that is not set fits. */
const view = { mode: "side", zoom: undefined, outline: true };

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A frame is listed under each of its causes or, if it has none, under its status. */
function groupFailures() {
  /** @type {Map<string, Group>} */
  const found = new Map();
  /** @param {string} key */
  const group = (key) => {
    const made = found.get(key) ?? { title: causes.get(key)?.description ?? key, failures: [], folded: false };
    found.set(key, made);
    return made;
  };
  for (const cause of results.causes) group(cause.id);
  for (const failure of results.failures) {
    const keys = failure.causes.length ? failure.causes : [failure.status];
    for (const key of keys) group(key).failures.push(failure);
  }
  const all = [...found.values()];
  /** @param {Failure} failure */
  const isPictured = (failure) => Number(Boolean(failure.pictures.expected ?? failure.pictures.actual));
  for (const each of all) {
    each.failures.sort((a, b) => isPictured(b) - isPictured(a));
    each.folded = all.length > 1 && each !== all[0] && each.failures.length > 12;
  }
  return all;
}

function layOutList() {
  const wanted = filter.value.trim().toLowerCase();
  let top = 0;
  rows = [];
  for (const group of groups) {
    const isWanted = group.title.toLowerCase().includes(wanted);
    const failures = group.failures.filter(({ name }) => isWanted || name.toLowerCase().includes(wanted));
    if (!failures.length) continue;
    for (const failure of [undefined, ...(group.folded ? [] : failures)]) {
      rows.push({ group, failure, count: failures.length, top });
      top += failure ? HEIGHTS.frame : HEIGHTS.group;
    }
  }
  byId("rows").style.height = `${top}px`;
  drawList();
}

/** @param {Row} row */
const isChosen = (row) => row.group === chosen?.group && row.failure === chosen.failure;

/** Only the rows in sight exist, so the list is as quick with 10,000 frames as with ten. */
function drawList() {
  const [from, to] = [list.scrollTop - 200, list.scrollTop + list.clientHeight + 200];
  byId("rows").replaceChildren(...rows.filter(({ top }) => top >= from && top <= to).map(drawRow));
}

/** @param {Row} row */
function drawRow(row) {
  const { group, failure } = row;
  const title = `${group.folded ? "▸" : "▾"} ${group.title}`;
  const element = failure
    ? make("div", "row", make("span", "", failure.name), make("small", failure.status, failure.status))
    : make("div", "row group", make("span", "", title), make("small", "", String(row.count)));
  element.title = failure?.name ?? group.title;
  element.style.top = `${row.top}px`;
  element.style.height = `${failure ? HEIGHTS.frame : HEIGHTS.group}px`;
  element.ariaCurrent = String(isChosen(row));
  element.onclick = () => {
    if (failure || group.folded) return choose(row);
    group.folded = true;
    layOutList();
  };
  return element;
}

/** Choosing a group's own row unfolds it and chooses its first frame. @param {Row | undefined} row */
function choose(row) {
  if (!row) return;
  const { group } = row;
  if (!row.failure) {
    group.folded = false;
    layOutList();
    return choose(rows.find((other) => other.group === group && other.failure));
  }
  chosen = row;
  const lowest = row.top + HEIGHTS.frame - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.top - HEIGHTS.group);
  drawList();
  drawFrame();
}

/** Rows that the arrow keys stop at: frames, and folded groups. */
const stops = () => rows.filter(({ group, failure }) => failure || group.folded);

/** @param {number} by */
function stepFrame(by) {
  const all = stops();
  const at = all.findIndex((row) => isChosen(row) || (row.group === chosen?.group && row.group.folded));
  choose(all[Math.max(0, Math.min(all.length - 1, at + by))]);
}

/** @param {number} by */
function stepGroup(by) {
  const heads = rows.filter(({ failure }) => !failure);
  choose(heads[heads.findIndex(({ group }) => group === chosen?.group) + by]);
}

function drawFrame() {
  const failure = chosen?.failure;
  byId("frame").hidden = !failure;
  byId("empty").hidden = Boolean(failure);
  if (!chosen || !failure) return;
  const { failures } = chosen.group;
  byId("name").textContent = failure.name;
  byId("status").textContent = byId("status").className = failure.status;
  byId("position").textContent = `${failures.indexOf(failure) + 1} of ${failures.length}`;
  byId("details").replaceChildren(...failure.details.map((detail) => make("li", "", detail)));
  const approvals = failure.causes.flatMap((id) => causes.get(id)?.approve ?? []);
  byId("commands").replaceChildren(...[...failure.commands, ...approvals].flatMap(drawCommand));
  drawStage(failure);
}

/** @param {Command} command */
function drawCommand({ purpose, line }) {
  const [code, button] = [make("code", "", line), make("button", "", "Copy")];
  button.onclick = async () => {
    getSelection()?.selectAllChildren(code);
    // A page that came over plain HTTP has no clipboard; the text is then left selected.
    const copying = navigator.clipboard?.writeText(line) ?? Promise.reject(new Error("no clipboard"));
    button.textContent = await copying.then(
      () => "Copied",
      () => "Selected",
    );
  };
  return [make("dt", "", purpose), make("dd", "", code), make("dd", "", button)];
}

/** @param {Failure} failure */
function drawStage(failure) {
  const { pictures } = failure;
  const mode = pictures.difference ? view.mode : "side";
  /** @type {Record<Mode, Kind[][]>} The layers of each figure. */
  const layouts = {
    side: [["expected"], ["actual"], ["difference"]],
    slider: [["expected", "actual"]],
    blink: [["expected", "actual"]],
    difference: [["difference"]],
  };
  const figures = layouts[mode].filter((kinds) => kinds.every((kind) => pictures[kind]));
  for (const each of MODES) byId(each).ariaPressed = String(each === mode);
  byId("outline").ariaPressed = String(view.outline);
  byId("tools").hidden = !figures.length;
  split.hidden = mode !== "slider";
  stage.className = mode;
  stage.replaceChildren(...figures.map((kinds) => drawFigure(failure, kinds, mode)));
  if (!figures.length) stage.append("The report has no pictures of this frame. The first command below draws them.");
  sizeStage();
}

/** @param {Failure} failure @param {Kind[]} kinds @param {Mode} mode */
function drawFigure(failure, kinds, mode) {
  const canvas = make("div", "canvas");
  for (const kind of kinds) {
    const image = Object.assign(new Image(), { alt: kind, src: failure.pictures[kind], onload: sizeStage });
    canvas.append(make("div", "layer", image));
  }
  for (const { left, top, width, height } of view.outline ? (failure.regions ?? []) : []) {
    const region = make("div", "region");
    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      region.style.setProperty(side, `calc(${pixels}px * var(--zoom))`);
    }
    canvas.append(region);
  }
  if (mode === "slider") {
    canvas.append(make("div", "handle"));
    canvas.onpointerdown = canvas.onpointermove = ({ buttons, clientX }) => {
      const { left, width } = canvas.getBoundingClientRect();
      if (buttons) slideTo((100 * (clientX - left)) / width);
    };
  }
  const pane = make("div", "window", canvas);
  pane.onscroll = () => {
    for (const other of panes()) other.scrollTo(pane.scrollLeft, pane.scrollTop);
  };
  return make("figure", "", make("figcaption", "", mode === "slider" ? "expected | actual" : kinds[0]), pane);
}

const panes = () => stage.querySelectorAll(".window");

/** Sizes the pictures in whole multiples, and brings the largest change to the middle. */
function sizeStage() {
  const failure = chosen?.failure;
  const images = [...stage.querySelectorAll("img")];
  if (!failure || !images.length) return;
  /** @param {HTMLImageElement} image */
  const sizeOf = ({ alt, naturalWidth, naturalHeight }) =>
    [naturalWidth, naturalHeight].map((side) => side / (alt === "actual" ? (failure.enlargement ?? 1) : 1));
  const known = [failure.expected_size ?? [1, 1], ...images.map(sizeOf)];
  const [width, height] = [0, 1].map((axis) => Math.max(...known.map((size) => size[axis])));
  const fit = Math.min((stage.clientWidth / panes().length - 8) / width, (0.66 * innerHeight) / height);
  const zoom = view.zoom ?? ZOOMS.findLast((each) => each <= Math.max(fit, width > 320 ? ZOOMS[0] : 1)) ?? 1;
  /** @param {HTMLElement} element @param {number[]} size */
  const resize = ({ style }, size) => ([style.width, style.height] = size.map((side) => `${side * zoom}px`));
  stage.style.setProperty("--zoom", String(zoom));
  byId("zoom").textContent = `${zoom}×`;
  for (const image of images) resize(image, sizeOf(image));
  for (const pane of panes()) resize(/** @type {HTMLElement} */ (pane.firstChild), [width, height]);
  const middle = failure.regions?.[0] ?? { left: 0, top: 0, width, height };
  for (const pane of panes()) {
    pane.scrollTo(
      (middle.left + middle.width / 2) * zoom - pane.clientWidth / 2,
      (middle.top + middle.height / 2) * zoom - pane.clientHeight / 2,
    );
  }
}

/** @param {number} percent */
function slideTo(percent) {
  split.value = String(percent);
  stage.style.setProperty("--split", `${split.value}%`);
}

/** @param {Partial<typeof view>} change */
function look(change) {
  Object.assign(view, change);
  drawFrame();
}

/** @param {number} by */
function zoomBy(by) {
  const now = Number(stage.style.getPropertyValue("--zoom"));
  view.zoom = ZOOMS[ZOOMS.indexOf(now) + by] ?? now;
  sizeStage();
}

function blink() {
  const caption = stage.querySelector("figcaption");
  if (!caption || !stage.classList.contains("blink")) return;
  caption.textContent = stage.classList.toggle("flipped") ? "actual" : "expected";
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowDown: () => stepFrame(1),
  ArrowUp: () => stepFrame(-1),
  j: () => stepFrame(1),
  k: () => stepFrame(-1),
  PageDown: () => stepFrame(20),
  PageUp: () => stepFrame(-20),
  Home: () => choose(stops()[0]),
  End: () => choose(stops().at(-1)),
  n: () => stepGroup(1),
  p: () => stepGroup(-1),
  ArrowLeft: () => slideTo(split.valueAsNumber - 5),
  ArrowRight: () => slideTo(split.valueAsNumber + 5),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  0: () => look({ zoom: undefined }),
  o: () => look({ outline: !view.outline }),
  "/": () => filter.select(),
};
for (const [index, mode] of MODES.entries()) byId(mode).onclick = keys[index + 1] = () => look({ mode });
byId("in").onclick = keys["+"];
byId("out").onclick = keys["-"];
byId("outline").onclick = keys.o;
split.oninput = () => slideTo(split.valueAsNumber);
list.onscroll = drawList;
filter.oninput = () => {
  chosen = undefined;
  byId("empty").textContent = "No frame or cause has those words.";
  layOutList();
  drawFrame();
  choose(rows[0]);
};
addEventListener("resize", drawList);
addEventListener("resize", sizeStage);
addEventListener("keydown", (event) => {
  if (event.target === filter) {
    if (["Escape", "Enter", "ArrowDown"].includes(event.key)) filter.blur();
  } else if (event.key in keys && !(event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    keys[event.key]();
  }
});
setInterval(blink, BLINK_MS);

document.title = byId("title").textContent = results.title;
for (const status of /** @type {const} */ (["passed", "changed", "new", "missing"])) {
  byId("counts").append(make("span", results[status] ? status : "", `${results[status]} ${status}`), " ");
}
byId("empty").textContent = results.passed ? "Every frame passed." : "No frame was compared.";
slideTo(50);
layOutList();
drawFrame();
choose(rows[0]);
