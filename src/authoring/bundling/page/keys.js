// The keyboard and gamepads, by the names that the desktop gives their keys.

import { ask, send } from "./engine.js";
import { filesDialog } from "./keeping.js";

/** @type {Record<string, string>} The codes that are not a prefix and then the name. */
const KEY_NAMES = {
  Enter: "Return",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
  NumpadDecimal: "Keypad .",
  NumpadAdd: "Keypad +",
  NumpadSubtract: "Keypad -",
  NumpadMultiply: "Keypad *",
  NumpadDivide: "Keypad /",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
  ControlLeft: "Left Ctrl",
  ControlRight: "Right Ctrl",
};
/** In the order of the standard gamepad. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");
const AXES = [
  ["Left", "Right"],
  ["Up", "Down"],
  ["Stick Left", "Stick Right"],
  ["Stick Up", "Stick Down"],
];
/** They are apart so that a trembling stick does not press twice. */
const [PRESSED_BEYOND, RELEASED_WITHIN] = [0.73, 0.43];

/** @param {string} code */
const keyName = (code) => KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad ");

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { code, target, shiftKey } = event;
  // Shift+Tab leads out of the game, to the page's buttons.
  const isForPage =
    (shiftKey && code === "Tab") || (target instanceof HTMLButtonElement && /Tab|Enter|Space/.test(code));
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (isForPage || filesDialog.open || isShortcut) return;
  const { is_bound, was_typing } = send({ [event.repeat ? "KeyRepeat" : "KeyDown"]: keyName(code) });
  if (was_typing && [...event.key].length === 1) send({ Text: event.key });
  if (is_bound || was_typing) event.preventDefault();
}

/** @type {Set<string>} */
let heldOnPads = new Set();

function pollGamepads() {
  const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
  /** @type {Set<string>} */
  const held = new Set();
  for (const { buttons, axes } of pads) {
    for (const [index, name] of BUTTONS.entries()) if (buttons[index]?.pressed) held.add(name);
    for (const [index, names] of AXES.entries()) {
      const name = names[Number(axes[index] > 0)];
      if (Math.abs(axes[index]) > (heldOnPads.has(name) ? RELEASED_WITHIN : PRESSED_BEYOND)) held.add(name);
    }
  }
  for (const name of held) if (!heldOnPads.has(name)) send({ KeyDown: `Pad ${name}` });
  for (const name of heldOnPads) if (!held.has(name)) send({ KeyUp: `Pad ${name}` });
  heldOnPads = held;
  if (pads.length) requestAnimationFrame(pollGamepads);
}

/** Only some browsers tell what is printed on the keys. Where the page shows buttons, texts name those. */
export async function labelKeys() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap: () => Promise<Map<string, string>>}}} */ (navigator);
  const layout = [...((await keyboard?.getLayoutMap().catch(() => [])) ?? [])];
  const printed = layout.filter(([code, label]) => !code.startsWith("Digit") && /^[!-~]$/.test(label));
  const labels = printed.map(([code, label]) => [keyName(code).toLowerCase(), label.toUpperCase()]);
  const shown = [...document.querySelectorAll("nav button")].filter((button) => button.clientWidth);
  const buttons = shown.map((button) => [button.getAttribute("data-control"), button.ariaLabel ?? button.textContent]);
  ask({ ask: "labels", labels: Object.fromEntries(labels), buttons });
}

export function startKeys() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", ({ code }) => send({ KeyUp: keyName(code) }));
  addEventListener("blur", () => send("FocusLost"));
  addEventListener("gamepadconnected", pollGamepads);
}
