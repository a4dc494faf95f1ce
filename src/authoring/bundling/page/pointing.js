// The mouse, touches on the screen, and the page's buttons.

import { ask, canvas, send } from "./engine.js";

/** A touch that rests this many milliseconds is a right click, and one that goes this many pixels a drag. */
const [LONG_TOUCH, DRAG] = [450, 10];

/** @param {MouseEvent} event */
function pointAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  ask({ ask: "point", at: [(clientX - left) / width, (clientY - top) / height] });
}

/** A touch that is not yet known to be a tap, a drag or a long one. @type {{start: PointerEvent, timer: number} | undefined} */
let undecided;

/** @param {"Press" | "RightClick" | undefined} input */
function decide(input) {
  if (undecided && input) send(input);
  clearTimeout(undecided?.timer);
  undecided = undefined;
}

export function startPointing() {
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    pointAt(event);
    if (event.pointerType !== "mouse") {
      decide(undefined);
      undecided = { start: event, timer: window.setTimeout(() => decide("RightClick"), LONG_TOUCH) };
    } else if (event.button === 0 || event.button === 2) {
      send(event.button ? "RightClick" : "Press");
    }
  };
  canvas.onpointermove = (event) => {
    const { clientX, clientY } = undecided?.start ?? event;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > DRAG) decide("Press");
    if (!undecided) pointAt(event);
  };
  canvas.onpointerup = () => {
    decide("Press");
    send("Release");
  };
  canvas.onpointerleave = () => {
    decide(undefined);
    send("Release");
    send({ Pointer: null });
  };
  canvas.onwheel = ({ deltaY }) => send({ Wheel: -Math.sign(deltaY) });
  for (const button of document.querySelectorAll("button")) {
    const { control } = button.dataset;
    if (!control) continue;
    /** @param {boolean} is_down */
    const press = (is_down) => ask({ ask: "control", control, is_down });
    button.onpointerdown = (event) => {
      // The keys stay with the game.
      event.preventDefault();
      press(true);
    };
    button.onpointerup = button.onpointerleave = () => press(false);
    button.oncontextmenu = (event) => event.preventDefault();
    // A click with no count came from the keyboard.
    button.onclick = ({ detail }) => {
      if (!detail) [true, false].forEach(press);
      canvas.focus();
    };
  }
}
