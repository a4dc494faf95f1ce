// Builds elements. Strings become text nodes, so no name is ever read as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} href @param {string} className @param {(Node | string)[]} children */
export const link = (href, className, ...children) => Object.assign(make("a", className, ...children), { href });

/** Sets CSS variables. @param {HTMLElement} element @param {Record<string, number | string>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} line @param {(Node | string)[]} label */
export function drawCommand(line, ...label) {
  const [code, button] = [make("code", "", line), make("button", "", "Copy")];
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(line);
      button.textContent = "Copied";
    } catch {
      // A page that came over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => button.replaceChildren("Copy"), 2000);
  };
  return make("div", "command", make("span", "", ...label), code, button);
}
