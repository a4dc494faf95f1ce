// The results that the page holds: their groups, their addresses and the filter.

import { byId } from "./elements.js";

/**
 * @typedef {{purpose: string, line: string}} Command
 * @typedef {{left: number, top: number, width: number, height: number}} Rect
 * @typedef {"expected" | "actual" | "difference"} Kind
 * @typedef {{frames: number, columns: number, first_tick: number, every: number, frame_size: number[],
 *   changed: number[]}} Clip
 * @typedef {{name: string, status: string, causes: string[], details: string[],
 *   pictures: Record<Kind, string | null>, commands: Command[], regions?: Rect[], expected_size?: number[],
 *   actual_size?: number[], enlargement?: number, reduction?: number, clip?: Clip, assertion?: string}} Failure
 * @typedef {{id: string, description: string, example: string | null, approve: Command | null}} Cause
 * @typedef {{title: string, passed: number, changed: number, new: number, missing: number, causes: Cause[],
 *   failures: Failure[], unseen: {id: string, description: string}[], notes: string[]}} Results
 * @typedef {{title: string, cause?: Cause, failures: Failure[], total: number}} Group
 * @typedef {{group?: Group, failure?: Failure}} Place With no group, the overview.
 * @typedef {{query: string, groups: Group[], unseen: Results["unseen"], notes: string[]}} Found
 */

/** @type {Results} */
export const results = JSON.parse(byId("data").textContent ?? "");
export const causes = new Map(results.causes.map((cause) => [cause.id, cause]));

/** @param {Failure} failure */
export const isPictured = ({ pictures }) => Boolean(pictures.expected ?? pictures.actual);

/** The level of a frame that is named after its pose. @param {Failure} failure */
export const levelOf = ({ name }) => /^(\d+),\d+,\d+,[a-z]+$/.exec(name)?.[1];

/** A frame is listed under each of its causes or, if it has none, under its status. */
function groupFailures() {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const cause of results.causes) groups.set(cause.id, { title: cause.description, cause, failures: [], total: 0 });
  for (const status of ["changed", "new", "missing"]) {
    const title = `${status[0].toUpperCase()}${status.slice(1)}${causes.size ? ", with no cause" : ""}`;
    groups.set(status, { title, failures: [], total: 0 });
  }
  for (const failure of results.failures) {
    for (const key of failure.causes.length ? failure.causes : [failure.status])
      groups.get(key)?.failures.push(failure);
  }
  for (const group of groups.values()) {
    /** @param {Failure} failure */
    const rank = (failure) => 2 * Number(isPictured(failure)) + Number(failure.name === group.cause?.example);
    group.total = group.failures.sort((a, b) => rank(b) - rank(a)).length;
  }
  return [...groups.values()].filter(({ cause, total }) => cause || total);
}

const allGroups = groupFailures();

/** Gives a test for text that has every word of `query`. @param {string} query */
function matcher(query) {
  const words = query.toLowerCase().match(/level\s+\d+\b|\S+/g) ?? [];
  const patterns = words.map((word) => {
    const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/, " ");
    // Nearly every frame has a 1 somewhere, so numbers match whole, and "level 1" as a phrase.
    return new RegExp(/^(level \d+|\d{1,3})$/.test(literal) ? `\\b${literal}\\b` : literal, "i");
  });
  return (/** @type {string[]} */ ...texts) => patterns.every((word) => texts.some((text) => word.test(text)));
}

/** Groups that match by their own titles come first, and whole. @param {string} query @returns {Found} */
export function search(query) {
  const matches = matcher(query);
  /** @param {Group} group */
  const headingOf = ({ cause }) => (cause ? `${cause.id} ${cause.description}` : "");
  const named = new Set(allGroups.filter((group) => matches(headingOf(group))));
  const namedIds = new Set([...named].map(({ cause }) => cause?.id));
  const others = allGroups.flatMap((group) => {
    if (named.has(group)) return [];
    const failures = group.failures.filter((failure) => {
      const level = levelOf(failure);
      // A frame's details quote all of its causes. One that the query names must not bring in the rest.
      const quoted = failure.causes.filter((id) => namedIds.has(id));
      const details = failure.details.filter((detail) => !quoted.some((id) => detail.includes(id)));
      return matches(headingOf(group), failure.name, failure.status, level ? `level ${level}` : "", ...details);
    });
    return failures.length ? [{ ...group, failures }] : [];
  });
  return {
    query,
    groups: [...named, ...others],
    unseen: results.unseen.filter(({ id, description }) => matches(id, description)),
    notes: results.notes.filter((note) => matches(note)),
  };
}

/** @param {{cause?: string, frame?: string, filter?: string}} parts */
export function address(parts) {
  const given = Object.entries(parts).filter(([, value]) => value);
  return `#${new URLSearchParams(given)}`.replaceAll("%2C", ",");
}

/** @param {Place} place @param {Found} found */
export function addressOf({ group, failure }, { query }) {
  const frame = failure ?? (group?.cause ? undefined : group?.failures[0]);
  return address({ cause: group?.cause?.id, frame: frame?.name, filter: query });
}

/**
 * Gives nothing if the report lacks the place. A frame outlives its cause's id, which lapses at the next edit.
 * @param {URLSearchParams} parts @param {Found} found @returns {Place | undefined}
 */
export function placeAt(parts, { groups }) {
  const [id, name] = [parts.get("cause"), parts.get("frame")];
  const named = groups.find(({ cause }) => cause?.id === id);
  if (!name) return id ? named && { group: named } : {};
  for (const group of named ? [named, ...groups] : groups) {
    const failure = group.failures.find((failure) => failure.name === name);
    if (failure) return { group, failure };
  }
}
