// Starts the WebAssembly module, and passes requests to it. src/web/requests.rs lists them.

/**
 * @typedef {[start: number, length: number]} Span
 * @typedef {{text: string, time: number}} KeptFile
 * @typedef {Record<string, KeptFile | null>} FileChanges
 * @typedef {{error?: string, changes?: FileChanges, screenshot?: Span, is_bound?: boolean, full_screen?: boolean,
 *   title: string, folder: string, samples: Span, pixels: Span, size: [number, number], next_change: number | null,
 *   area: {left: number, top: number, width: number, height: number}, pose: string, hand: string | null,
 *   message: string | null, was_typing?: boolean}} Reply Each request fills in its own part.
 * @typedef {{ask: string} & Record<string, unknown>} Request
 * @typedef {{memory: WebAssembly.Memory, flagstone_reserve: (length: number) => number,
 *   flagstone_answer: (length: number) => number, flagstone_reply: () => number}} Exports
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));

/** @param {string} words Nothing hides the line. */
export function showTrouble(words) {
  Object.assign(byId("trouble"), { textContent: words, hidden: !words });
}
byId("trouble").onclick = () => showTrouble("");
addEventListener("error", (event) => showTrouble(`The game has stopped: ${event.message}`));

/** The bytes that the page holds in an element. @param {string} id */
export function embedded(id) {
  const text = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const unpacked = new Blob([embedded("player")]).stream().pipeThrough(new DecompressionStream("gzip"));
const compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
// The zip crate brings in imports for encrypting, which nothing here does.
/** @type {WebAssembly.Imports} */
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  imports[module] = { ...imports[module], [name]: () => showTrouble(`The game has asked for ${name}.`) };
}
const instance = await WebAssembly.instantiate(compiled, imports);
const engine = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));

/** Good only until the next request, since the memory may then grow. @param {Span} span */
export const bytesAt = ([start, length]) => new Uint8ClampedArray(engine.memory.buffer, start >>> 0, length);

/** Each hears every request with its reply. @type {((request: Request, reply: Reply) => void)[]} */
export const listeners = [];

/** @param {Request} request @param {Uint8Array[]} files @returns {Reply} */
export function ask(request, files = []) {
  const parts = [new TextEncoder().encode(JSON.stringify({ ...request, now: Date.now() })), ...files];
  let at = engine.flagstone_reserve(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) {
    bytesAt([at, part.length]).set(part);
    at += part.length;
  }
  const length = engine.flagstone_answer(parts[0].length);
  const reply = JSON.parse(new TextDecoder().decode(bytesAt([engine.flagstone_reply(), length])));
  if (reply.error) showTrouble(`Sorry: ${reply.error}`);
  for (const listener of listeners) listener(request, reply);
  return reply;
}

/** @param {unknown} input As `Input` in src/engine/game_ui. */
export const send = (input) => ask({ ask: "input", input });
