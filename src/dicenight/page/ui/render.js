// Draws a description of the page onto the real one. Nodes are updated in place, matched by key,
// so focus, typing and running animations survive. Strings only ever become text, never markup.

const SVG = "http://www.w3.org/2000/svg";
// The browser changes these as a person works, so they are compared with the element itself.
const LIVE = ["value", "checked"];

/**
 * Attributes, and:
 * - `key` tells a node from its siblings. A new key makes a new element.
 * - `onclick` and the like listen for that event.
 * - `style` maps properties to values, since the page's policy forbids the attribute.
 * - `created` is called with a new element, and `drawn` after every drawing, once all is in place.
 * @typedef {{
 *   key?: string | number,
 *   style?: Record<string, string | number>,
 *   created?: (element: any) => unknown,
 *   drawn?: (element: any) => unknown,
 *   [listener: `on${string}`]: ((event: any) => unknown) | undefined,
 *   [attribute: string]: unknown,
 * }} Props
 */

/** @typedef {{ tag: string, props: Props, children: (VNode | string | null)[] }} VNode */
/** @typedef {VNode | string | false | null | undefined} Child */
/** @typedef {{ key: string, node: Element | Text, shown: VNode | string | null, inside: Slot[] }} Slot */

/** Describe an element. A child left out keeps its place, so that those after it keep theirs.
 * @param {string} tag @param {Props} [props] @param {...Child} children @returns {VNode} */
export const h = (tag, props = {}, ...children) => ({
  tag,
  props,
  children: children.map((child) => child || null),
});

/**
 * For a picture with no listeners or hooks, which depends on nothing but a few plain values. Its
 * description is made once, and so is never compared again.
 * @template {unknown[]} Values
 * @param {(...values: Values) => VNode} describe @returns {(...values: Values) => VNode}
 */
export function describedOnce(describe) {
  /** @type {Map<string, VNode>} */
  const made = new Map();
  return (...values) => {
    const key = values.join();
    const picture = made.get(key) ?? describe(...values);
    made.set(key, picture);
    return picture;
  };
}

/**
 * @param {Element} root
 * @param {(result: unknown) => void} handled Told what each listener returned.
 * @returns {(...children: Child[]) => void} a function that makes `root` show these children
 */
export function renderer(root, handled) {
  /** @type {Slot[]} */
  let slots = [];
  /** @type {(() => unknown)[]} */
  let hooks = [];
  /** @type {WeakMap<EventTarget, Props>} */
  const listeners = new WeakMap();

  /** @param {Event} event */
  function dispatch(event) {
    const props = event.currentTarget && listeners.get(event.currentTarget);
    handled(props?.[`on${event.type}`]?.(event));
  }

  /** @param {Element} parent @param {Slot[]} before @param {VNode["children"]} children */
  function drawChildren(parent, before, children) {
    // Mostly nothing has come, gone or moved, and then the page need not be asked about anything.
    if (sameKeys(before, children)) {
      let place = 0;
      for (const child of children) if (child !== null) update(before[place++], child);
      return before;
    }
    const spare = new Map(before.map((slot) => [slot.key, slot]));
    /** @type {[Slot, VNode | string][]} */
    const wanted = [];
    for (const [index, child] of children.entries()) {
      if (child === null) continue;
      const key = keyOf(child, index);
      wanted.push([spare.get(key) ?? newSlot(parent, key, child), child]);
      spare.delete(key);
    }
    // Moving a node takes its focus, so those that are leaving get out of the way first.
    const kept = new Set(wanted.map(([slot]) => slot));
    for (const slot of before) if (!kept.has(slot)) slot.node.remove();
    let next = parent.firstChild;
    for (const [slot, child] of wanted) {
      update(slot, child);
      // A node that has the focus stays put, and any that it passes move after it in their turn.
      if (slot.node === next || slot.node.contains(document.activeElement))
        next = slot.node.nextSibling;
      else parent.insertBefore(slot.node, next);
    }
    return [...kept];
  }

  /** @param {Slot} slot @param {VNode | string} child */
  function update(slot, child) {
    const { shown } = slot;
    // So a large picture costs nothing to draw again, if its description has been kept.
    if (child === shown) return;
    slot.shown = child;
    if (typeof child === "string") {
      slot.node.nodeValue = child;
      return;
    }
    const node = /** @type {Element} */ (slot.node);
    const { props } = child;
    listeners.set(node, props);
    setProps(node, typeof shown === "object" && shown ? shown.props : {}, props, dispatch);
    slot.inside = drawChildren(node, slot.inside, child.children);
    setLive(node, props);
    if (!shown && props.created) hooks.push(() => props.created?.(node));
    if (props.drawn) hooks.push(() => props.drawn?.(node));
  }

  return (...children) => {
    slots = drawChildren(root, slots, h("", {}, ...children).children);
    const due = hooks;
    hooks = [];
    for (const hook of due) hook();
  };
}

/** @param {Slot[]} slots @param {VNode["children"]} children */
function sameKeys(slots, children) {
  let place = 0;
  const same = children.every(
    (child, index) => !child || slots[place++]?.key === keyOf(child, index),
  );
  return same && place === slots.length;
}

/** @param {VNode | string} child @param {number} index */
function keyOf(child, index) {
  if (typeof child === "string") return `text at ${index}`;
  const { key } = child.props;
  return key === undefined ? `${child.tag} at ${index}` : `${child.tag} called ${key}`;
}

/** @param {Element} parent @param {string} key @param {VNode | string} child @returns {Slot} */
function newSlot(parent, key, child) {
  const node =
    typeof child === "string"
      ? new Text()
      : child.tag === "svg" || parent.namespaceURI === SVG
        ? document.createElementNS(SVG, child.tag)
        : document.createElement(child.tag);
  return { key, node, shown: null, inside: [] };
}

/** @param {Element} element @param {Props} before @param {Props} props @param {(event: Event) => void} dispatch */
function setProps(element, before, props, dispatch) {
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (value === before[name] || ["key", "created", "drawn", ...LIVE].includes(name)) continue;
    if (name === "style") setStyle(element, before.style ?? {}, props.style ?? {});
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : `${value}`);
  }
}

/** @param {Element} element @param {NonNullable<Props["style"]>} before @param {NonNullable<Props["style"]>} style */
function setStyle(element, before, style) {
  if (!(element instanceof HTMLElement || element instanceof SVGElement)) return;
  for (const name in { ...before, ...style })
    if (style[name] !== before[name]) element.style.setProperty(name, `${style[name] ?? ""}`);
}

/** @param {any} control @param {Props} props */
function setLive(control, props) {
  const { value, checked } = props;
  if (value !== undefined && (control.value !== `${value}` || lacksValue(control)))
    control.value = `${value}`;
  if (checked !== undefined && control.checked !== checked) control.checked = checked;
}

/** An option with no value reports its text as one. @param {Element} control */
const lacksValue = (control) => control.localName === "option" && !control.hasAttribute("value");
