// Goes from place to place, by address, filter and key.

import { byId, clamp, drawCommand, link, make } from "./elements.js";
import { showList } from "./list.js";
import { drawOverview } from "./overview.js";
import { player, seek, togglePlay } from "./player.js";
import { address, addressOf, causes, placeAt, results, search } from "./results.js";
import { look, MODES, nudge, pan, setMode, showOnStage, stepRegion, toggleOutlines, zoomBy } from "./stage.js";

/** @import {Failure, Group, Place} from "./results.js" */

const PAN_STEP = 60;
const filter = /** @type {HTMLInputElement} */ (byId("filter"));

let found = search("");
/** @type {Place} A cause with no frame chosen shows its first. */
let place = {};
let overviewScroll = 0;

const shownFailure = () => place.failure ?? place.group?.failures[0];

/** @param {Place} next */
function show(next) {
  if (!place.group) overviewScroll = scrollY;
  place = next;
  const [{ group }, failure] = [place, shownFailure()];
  byId("lost").hidden = true;
  byId("overview").hidden = Boolean(group);
  byId("frame").hidden = !group;
  Object.assign(byId("home"), { href: addressOf({}, found), ariaCurrent: String(!group) });
  document.title = [place.failure?.name ?? group?.title, results.title].filter(Boolean).join(" · ");
  if (group) drawFrame(group, failure);
  showOnStage(failure);
  showList(found, place);
  scrollTo(0, group ? 0 : overviewScroll);
}

/** @param {Group} group @param {Failure | undefined} failure */
function drawFrame({ title, cause, failures }, failure) {
  byId("cause").replaceChildren(`${title} `, make("small", "", cause?.id ?? ""));
  byId("name").textContent = failure?.name ?? "No frame fails with this cause";
  byId("status").textContent = byId("status").className = failure?.status ?? "";
  byId("position").textContent = failure ? `${failures.indexOf(failure) + 1} of ${failures.length}` : "";
  byId("details").replaceChildren(...(failure?.details ?? []).map((detail) => make("li", "", detail)));
  const own = (failure?.commands ?? []).map(({ line, purpose }) => drawCommand(line, purpose));
  const approvals = [...new Set([cause, ...(failure?.causes ?? []).map((id) => causes.get(id))])].flatMap((each) => {
    if (!each?.approve) return [];
    const { line, purpose } = each.approve;
    return drawCommand(line, `${purpose}: `, link(address({ cause: each.id }), "", each.description));
  });
  byId("commands").replaceChildren(...own, ...approvals);
}

/** @param {string} query */
function applyFilter(query) {
  found = search(query);
  if (filter.value !== query) filter.value = query;
  drawOverview(found);
  byId("list").scrollTop = overviewScroll = 0;
  scrollTo(0, 0);
}

/** Puts the place in the address bar. @param {"pushState" | "replaceState"} how */
function record(how) {
  const hash = addressOf(place, found);
  if (hash !== (location.hash || "#")) history[how](null, "", hash);
}

function followAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const query = parts.get("filter") ?? "";
  if (query !== found.query) applyFilter(query);
  const next = placeAt(parts, found);
  show(next ?? {});
  byId("lost").hidden = Boolean(next);
}

/** Stays in place if the filter allows it, and else shows all that it finds. @param {string} query */
function filterBy(query) {
  const parts = new URLSearchParams(addressOf(place, found).slice(1));
  applyFilter(query);
  const next = placeAt(parts, found) ?? {};
  // Leaving a frame is a step that Back can undo; a letter typed is not.
  const how = place.group && !next.group ? "pushState" : "replaceState";
  show(next);
  record(how);
}

/** Steps through the frames of all groups. From the overview, the first step is to the first. @param {number} by */
function stepFrame(by) {
  const all = found.groups.flatMap((group) =>
    group.failures.length ? group.failures.map((failure) => ({ group, failure })) : [/** @type {Place} */ ({ group })],
  );
  const at = all.findIndex(({ group, failure }) => group === place.group && failure === shownFailure());
  const to = clamp(at + by, 0, all.length - 1);
  if (all.length && to !== at) show(all[to]);
}

/** @param {number} by */
function stepGroup(by) {
  const at = place.group ? found.groups.indexOf(place.group) : -1;
  const group = found.groups[at + by];
  if (group || at + by === -1) show({ group });
}

/** @type {Record<string, () => void>} */
const placeKeys = {
  ArrowDown: () => stepFrame(1),
  j: () => stepFrame(1),
  Home: () => stepFrame(-Infinity),
  End: () => stepFrame(Infinity),
  n: () => stepGroup(1),
  p: () => stepGroup(-1),
  Escape: () => (found.query ? filterBy("") : show({})),
  "/": () => filter.select(),
};
/** @type {Record<string, () => void>} On the overview these are left to the browser, which scrolls with some. */
const frameKeys = {
  ArrowUp: () => stepFrame(-1),
  k: () => stepFrame(-1),
  PageDown: () => stepFrame(20),
  PageUp: () => stepFrame(-20),
  ArrowLeft: () => nudge(-1),
  ArrowRight: () => nudge(1),
  ShiftArrowLeft: () => pan(-PAN_STEP, 0),
  ShiftArrowRight: () => pan(PAN_STEP, 0),
  ShiftArrowUp: () => pan(0, -PAN_STEP),
  ShiftArrowDown: () => pan(0, PAN_STEP),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  0: () => look({ zoom: undefined }),
  o: toggleOutlines,
  r: () => stepRegion(1),
  R: () => stepRegion(-1),
  " ": togglePlay,
  ",": () => seek(player.tile - 1),
  ".": () => seek(player.tile + 1),
};
for (const [index, mode] of MODES.entries()) byId(mode).onclick = frameKeys[index + 1] = () => setMode(mode);
for (const [id, key] of Object.entries({ in: "+", out: "-", fit: "0", outline: "o", region: "r" })) {
  byId(id).onclick = frameKeys[key];
}
for (const [id, by] of Object.entries({ previous: -1, next: 1 })) {
  byId(id).onclick = () => {
    stepFrame(by);
    record("pushState");
  };
}

/** Whether the focused control, or the browser, has its own use for a key. @param {KeyboardEvent} event */
function isTaken({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (target === filter) return !["Escape", "Enter", "ArrowDown"].includes(key);
  if (key === " ") return !player.clip || target instanceof HTMLButtonElement;
  return target === byId("scrubber") && ["ArrowLeft", "ArrowRight", "Home", "End"].includes(key);
}

let isKeyHeld = false;
addEventListener("keydown", (event) => {
  if (isTaken(event)) return;
  const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift${event.key}` : event.key;
  const before = place;
  if (event.target === filter) {
    event.preventDefault();
    filter.blur();
    if (key === "Escape") return filterBy("");
    if (!place.group) stepFrame(1);
  } else {
    const act = placeKeys[key] ?? (place.group && frameKeys[key]);
    if (!act) return;
    event.preventDefault();
    act();
  }
  // Browsers ration changes of address, so a held key makes one when it is let go.
  if (place !== before && event.repeat) isKeyHeld = true;
  else if (place !== before) record("pushState");
});
addEventListener("keyup", () => {
  if (isKeyHeld) record("replaceState");
  isKeyHeld = false;
});
// A button that kept the focus after a click would take Space from the player.
addEventListener("click", ({ detail, target }) => detail && /** @type {Element} */ (target).closest("button")?.blur());
addEventListener("hashchange", followAddress);
filter.oninput = () => filterBy(filter.value);

history.scrollRestoration = "manual";
byId("title").textContent = results.title;
for (const status of /** @type {const} */ (["passed", "changed", "new", "missing"])) {
  byId("counts").append(make("span", results[status] ? status : "", `${results[status]} ${status}`), " ");
}
drawOverview(found);
followAddress();
