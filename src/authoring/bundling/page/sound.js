// Plays the engine's mixer. A browser allows that only after a key or a touch.

import { ask, bytesAt } from "./engine.js";

const SAMPLE_RATE = 44_100;
const BUFFER_FRAMES = 1024;
/** In seconds: enough to bridge a slow frame, and little enough that a step is heard with its move. */
const AHEAD = 0.1;

/** @type {AudioContext | undefined} */
let speakers;
let filledUntil = 0;

function fillAhead() {
  if (speakers?.state !== "running") return;
  filledUntil = Math.max(filledUntil, Math.ceil(speakers.currentTime * SAMPLE_RATE));
  while (filledUntil / SAMPLE_RATE < speakers.currentTime + AHEAD) {
    const samples = new Int16Array(bytesAt(ask({ ask: "sound", frames: BUFFER_FRAMES }).samples).slice().buffer);
    const buffer = speakers.createBuffer(2, BUFFER_FRAMES, SAMPLE_RATE);
    for (const ear of [0, 1]) {
      const channel = buffer.getChannelData(ear);
      for (let frame = 0; frame < BUFFER_FRAMES; frame++) channel[frame] = samples[2 * frame + ear] / 32768;
    }
    const source = new AudioBufferSourceNode(speakers, { buffer });
    source.connect(speakers.destination);
    source.start(filledUntil / SAMPLE_RATE);
    filledUntil += BUFFER_FRAMES;
  }
}

export function startSound() {
  const allow = () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    speakers ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    speakers.resume();
  };
  for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(gesture, allow);
  document.addEventListener("visibilitychange", () => (document.hidden ? speakers?.suspend() : speakers?.resume()));
  setInterval(fillAhead, 25);
}
