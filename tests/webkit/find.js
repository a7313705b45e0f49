// Follows a locator's steps, in the browser, to the elements that it names.

globalThis.findAll = (steps) => {
  const ROLES = {
    button: "button",
    link: "a[href]",
    radio: "[type=radio]",
    switch: "[role=switch]",
    dialog: "dialog",
    heading: "h1, h2, h3",
  };
  const visible = (e) => e.checkVisibility({ visibilityProperty: true });
  const textOf = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : node.getAttribute("aria-hidden") === "true"
        ? ""
        : [...node.childNodes].map(textOf).join(" ");
  const labelOf = (e) => e.getAttribute("aria-label") ?? [...(e.labels ?? [])].map(textOf).join("");
  const matches = (text, { source, flags }) =>
    new RegExp(source, flags).test(text.replace(/\s+/g, " ").trim());

  function inside(root, { css, role, name, label, text }) {
    const all = (selector) => [...root.querySelectorAll(selector)];
    if (css) return all(css).filter((e) => !text || matches(e.textContent, text));
    if (label) return all("*").filter((e) => matches(labelOf(e), label));
    if (role)
      return all(ROLES[role] ?? `[role=${role}]`).filter(
        (e) => visible(e) && (!name || matches(labelOf(e) || textOf(e), name)),
      );
    const holds = (e) => matches(e.textContent, text);
    return all("*").filter((e) => holds(e) && ![...e.children].some(holds));
  }

  let found = [document.body];
  for (const step of steps) {
    if (step.css === "visible=true") found = found.filter(visible);
    else if ("nth" in step) found = [found.at(step.nth)].filter(Boolean);
    else found = found.flatMap((root) => inside(root, step));
  }
  return found;
};
