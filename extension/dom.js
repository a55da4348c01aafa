// Building elements. Strings only ever become text nodes, so a page's words can't become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | undefined)[]} children Those that are false or empty are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) created.append(child);
  return created;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} className
 */
export const button = (label, onclick, className = "") =>
  element("button", { type: "button", className, onclick }, label);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Say something to screen readers.
 * @param {string} message
 */
export function announce(message) {
  byId("announcer").textContent = message;
}
