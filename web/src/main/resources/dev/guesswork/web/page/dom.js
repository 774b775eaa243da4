/** @file Finds and makes elements. Strings become text nodes, so nothing that a player sends can become markup. */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) {
    throw new TypeError(`The page has no #${id} of the expected kind.`);
  }
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Hands numbers to the style sheet as custom properties. The content security policy forbids style attributes.
 *
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, number>} numbers
 * @returns {T}
 */
export function styled(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}
