// The list of groups and their frames. Only the rows in sight exist, so 10,000 are as quick as ten.

import { byId, clamp, link, make } from "./elements.js";
import { addressOf, isPictured } from "./results.js";

/** @import {Failure, Found, Group, Place} from "./results.js" */
/** @typedef {{group: Group, failure?: Failure, top: number, height: number, element?: HTMLElement}} Row */

const HEIGHTS = { group: 64, frame: 28 };
/** With more frames than this, only the chosen group lists its own. */
const MOST_UNFOLDED = 24;
const list = byId("list");

/** @param {Found} found @param {Place} place @param {boolean} isFolded Whether the chosen group is. */
export function showList(found, place, isFolded = false) {
  const { groups } = found;
  const isShort = groups.length === 1 || groups.reduce((sum, it) => sum + it.failures.length, 0) <= MOST_UNFOLDED;
  const chosen = place.failure ?? place.group?.failures[0];
  /** @param {Group} group */
  const isOpen = (group) => (group === place.group ? !isFolded : isShort);
  /** @type {Row[]} */
  const rows = [];
  let top = 0;
  for (const group of groups) {
    for (const failure of [undefined, ...(isOpen(group) ? group.failures : [])]) {
      const height = failure ? HEIGHTS.frame : HEIGHTS.group;
      rows.push({ group, failure, top, height });
      top += height;
    }
  }
  const current = rows.find((row) => row.group === place.group && row.failure === (isFolded ? undefined : chosen));

  /** @param {Row} row */
  function drawRow(row) {
    const { group, failure } = row;
    const element = link(addressOf(row, found), failure ? "row" : "row group");
    if (failure) {
      element.append(make("span", "", failure.name));
      if (!isPictured(failure)) element.append(make("small", "", "no picture"));
      element.append(make("small", failure.status, failure.status));
    } else {
      element.append(make("span", "", group.title), make("small", "", String(group.failures.length)));
      element.ariaExpanded = String(isOpen(group));
    }
    if (!failure && group === place.group) {
      element.onclick = (event) => {
        event.preventDefault();
        showList(found, place, !isFolded);
      };
    }
    Object.assign(element, { title: failure?.name ?? group.title, ariaCurrent: String(row === current) });
    Object.assign(element.style, { top: `${row.top}px`, height: `${row.height}px` });
    return element;
  }

  function drawRows() {
    const [from, to] = [list.scrollTop - 200, list.scrollTop + innerHeight + 200];
    const inSight = rows.filter(({ top }) => top >= from && top <= to);
    const focused = list.querySelector(":focus");
    for (const row of inSight) row.element ??= drawRow(row);
    byId("rows").replaceChildren(...inSight.flatMap(({ element }) => element ?? []));
    // Tab scrolls the list, and must not lose its place.
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  byId("rows").style.height = `${top}px`;
  if (current) {
    const lowest = current.top + current.height - list.clientHeight;
    list.scrollTop = clamp(list.scrollTop, lowest, current.top - HEIGHTS.group);
  }
  list.onscroll = window.onresize = drawRows;
  drawRows();
}
