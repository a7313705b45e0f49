// Two kinds of chart. They only place the server's figures; each page also gives those as a table.

import { h, refill } from "../dom.js";

const DASHES = ["", "8 5", "2 5", "12 4 2 4"];
const MOST_AXIS_LABELS = 9;

/** @param {HTMLElement} element @param {string} name @param {number} share */
const place = (element, name, share) =>
  element.style.setProperty(name, `${(share * 100).toFixed(2)}%`);

/** Bars that grow in place, with the exact answer as a mark across each. */
export function barChart() {
  const element = h("div", { class: "bars", role: "img" });
  /** @param {{ labels: string[], measured: number[], exact: number[], revealed: boolean, described: string, shown: (value: number) => string }} data */
  function draw({ labels, measured, exact, revealed, described, shown }) {
    const crowded = labels.length > MOST_AXIS_LABELS;
    element.setAttribute("aria-label", described);
    element.dataset.revealed = `${revealed}`;
    refill(element, labels, () =>
      labels.map((label, index) =>
        h(
          "div",
          { class: "column" },
          h("div", { class: "room" }, h("i", { class: "fill" }), h("i", { class: "mark" }), h("b")),
          h("span", {}, !crowded ? label : index % 2 === 0 && label.split(" ")[0]),
        ),
      ),
    );
    const top = 1.15 * Math.max(...measured, ...exact);
    for (const [index, room] of [...element.querySelectorAll("div.room")].entries()) {
      if (!(room instanceof HTMLElement)) continue;
      place(room, "--measured", (measured[index] ?? 0) / top);
      place(room, "--exact", revealed ? exact[index] / top : 0);
      const labelled = (revealed ? exact : measured)[index];
      room.children[2].textContent = labelled === undefined || crowded ? "" : shown(labelled);
    }
  }
  return { element, draw };
}

/** @typedef {{ points: [number, number][], colour: string, tag?: HTMLElement }} Line From 0 to 1 both ways. */

/** @param {Line[]} lines @param {number} [first] the first one's number, which sets its dashes */
function drawLines(lines, first = 0) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 1 1");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  for (const [index, { points, colour }] of lines.entries()) {
    const line = document.createElementNS(svg.namespaceURI, "polyline");
    line.setAttribute("points", points.map(([x, y]) => `${x},${1 - y}`).join(" "));
    line.setAttribute("data-colour", colour);
    line.setAttribute("stroke-dasharray", DASHES[(first + index) % DASHES.length]);
    svg.append(line);
  }
  return svg;
}

/** A short piece of one line, for a legend. @param {string} colour @param {number} index */
export function lineSample(colour, index) {
  const sample = drawLines(
    [
      {
        colour,
        points: [
          [0, 0.5],
          [1, 0.5],
        ],
      },
    ],
    index,
  );
  sample.setAttribute("class", "sample");
  return sample;
}

/**
 * @param {string} described @param {Line[]} lines
 * @param {{ up: string[], along: [share: number, label: string][] }} axes `up` is top to bottom.
 */
export function lineChart(described, lines, { up, along }) {
  const plot = h("div", { class: "plot" }, drawLines(lines));
  for (const { tag } of lines) if (tag) plot.append(h("span", { class: "tag" }, tag));
  const marks = along.map(([share, label]) => {
    const mark = h("span", {}, label);
    place(mark, "--x", share);
    return mark;
  });
  const element = h(
    "div",
    { class: "lines", role: "img", "aria-label": described },
    h("div", { class: "up" }, ...up.map((label) => h("span", {}, label))),
    plot,
    h("div", { class: "along" }, ...marks),
  );

  /** Move the cursor, and each line's tag with it. @param {number} index */
  function point(index) {
    place(plot, "--x", lines[0].points[index][0]);
    for (const { points, tag } of lines)
      if (tag?.parentElement) place(tag.parentElement, "--y", points[index][1]);
  }
  return { element, plot, point };
}
