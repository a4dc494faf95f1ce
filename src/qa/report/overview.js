// The first view: every cause, the frames that have none, the edits that changed nothing, and the notes.

import { byId, counted, drawCommand, link, make } from "./elements.js";
import { drawThumbnails } from "./pictures.js";
import { addressOf, isPictured, results } from "./results.js";

/** @import {Failure, Found, Group} from "./results.js" */

/** How many of each are drawn at a time, which keeps the page quick however many there are. */
const BATCHES = { causes: 200, frames: 12, lines: 200 };

/**
 * @template T
 * @param {string} title @param {HTMLElement} parent @param {T[]} items @param {number} batch
 * @param {(item: T) => HTMLElement} draw
 */
function drawSection(title, parent, items, batch, draw) {
  if (!items.length) return [];
  const more = make("button", "more");
  const extend = () => {
    const drawn = parent.children.length;
    parent.append(...items.slice(drawn, 2 * drawn + batch).map(draw));
    const left = items.length - parent.children.length;
    Object.assign(more, { hidden: !left, textContent: `Show more (${left} left)` });
  };
  more.onclick = extend;
  extend();
  return [make("section", "", make("h2", "", `${title} `, make("small", "", String(items.length))), parent, more)];
}

/** @param {Group} group */
const frameCount = ({ failures, total }) =>
  `${failures.length < total ? `${failures.length} of ` : ""}${counted(total, "frame")}`;

/** @param {string} href @param {string} title @param {Failure | undefined} failure @param {Node[]} rest */
function drawCard(href, title, failure, ...rest) {
  const pictures = failure && isPictured(failure) ? drawThumbnails(failure) : make("p", "notice", "No picture");
  return make("div", "card", link(href, "", make("h3", "", title), pictures), ...rest);
}

/** @param {Group} group @param {Found} found */
function drawCauseCard(group, found) {
  const [example, approve] = [group.failures.at(0), group.cause?.approve];
  const others =
    example && example.causes.length > 1 ? `, with ${counted(example.causes.length - 1, "other cause")}` : "";
  const facts = [
    frameCount(group),
    group.cause?.id,
    example && isPictured(example) && `shown: ${example.name}${others}`,
  ];
  const about = make("p", "facts", facts.filter(Boolean).join(" · "));
  const commands = approve ? [drawCommand(approve.line, approve.purpose)] : [];
  return drawCard(addressOf({ group }, found), group.title, example, about, ...commands);
}

/** @param {Found} found */
export function drawOverview(found) {
  const { groups, unseen, notes } = found;
  const caused = groups.filter(({ cause }) => cause);
  const uncaused = groups.filter(({ cause }) => !cause);
  // These would otherwise be hidden among a cause's frames.
  const asserted = [...new Set(caused.flatMap(({ failures }) => failures.filter(({ assertion }) => assertion)))];
  const sections = [
    ...drawSection("Failed assertions", make("ul", ""), asserted, BATCHES.lines, (failure) =>
      make("li", "", link(addressOf({ failure }, found), "changed", failure.name), `: ${failure.assertion}`),
    ),
    ...drawSection("Causes", make("div", "cards"), caused, BATCHES.causes, (group) => drawCauseCard(group, found)),
    ...uncaused.flatMap((group) =>
      drawSection(group.title, make("div", "cards"), group.failures, BATCHES.frames, (failure) => {
        const details = make("p", "facts", failure.details.join("; "));
        return drawCard(addressOf({ group, failure }, found), failure.name, failure, details);
      }),
    ),
    ...drawSection("Edits that changed no frame", make("ul", "unseen"), unseen, BATCHES.lines, (edit) =>
      make("li", "", `${edit.description} `, make("small", "", edit.id)),
    ),
    ...drawSection("Notes", make("ul", "notes"), notes, BATCHES.lines, (note) => make("li", "", note)),
  ];
  if (found.query.trim()) {
    if (!sections.length) sections.push(make("p", "notice", "Nothing in the report has those words."));
  } else if (!results.failures.length) {
    sections.unshift(make("p", "notice", results.passed ? "Every frame passed." : "No frame was compared."));
  }
  byId("overview").replaceChildren(...sections);
}
