// Building and updating elements. Strings only ever become text nodes, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] A function listens for the event of its name.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuild an element's children only when what they show has changed, so that focus and
 * animations survive other updates. Focus returns to the control with the same `data-key`.
 * @param {HTMLElement} element
 * @param {unknown} shows
 * @param {() => Child[]} build
 */
export function refill(element, shows, build) {
  const signature = JSON.stringify(shows);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...build());
  if (!focused) return;
  const key = focused.getAttribute("data-key");
  const again = element.querySelector(`[data-key="${key}"]`) ?? mainButton(element);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** The obvious button in a part of the page. It is never Undo, if there is another. @param {Element} part */
export function mainButton(part) {
  const found = part.querySelector(".big, .key") ?? part.querySelector("button");
  return found instanceof HTMLElement ? found : null;
}

/** A picture from art.svg. @param {string} id @param {string} className */
export function art(id, className) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {string} name */
export const icon = (name) => art(`icon-${name}`, "icon");

/** Text for screen readers alone. @param {string} text */
export const unseen = (text) => h("span", { class: "unseen" }, text);

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(element, frames, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.animate(frames, timing);
}
