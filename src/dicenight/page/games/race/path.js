// Where the race's path goes: from the bottom of the picture, to and fro, up to the finish.

import { upTo } from "../../ui/pieces.js";

/** @typedef {{ x: number, y: number }} Point */

/**
 * One pass across the picture.
 * @typedef {object} Row
 * @property {number} first The first of its lands, from 0.
 * @property {number} lands
 * @property {number} y The height at which its path runs.
 * @property {1 | -1} way Rightwards, or leftwards.
 * @property {Point[]} points
 */

/**
 * @typedef {object} Path
 * @property {number} width
 * @property {number} height
 * @property {number} lands
 * @property {number} unit An animal's height.
 * @property {number} rise From one row to the next.
 * @property {Row[]} rows From the bottom.
 */

// In rows: the sky above the top one.
const SKY = 0.3;
// In units.
const SHORTEST_LAND = 3.3;
const [LEAST_RISE, MOST_RISE] = [1.75, 2.6];
const [EDGE, BEND, START, FINISH] = [0.55, 0.55, 0.85, 1.5];
const SAMPLES = 16;

/** As many rows as let the animals be largest. @param {number} width @param {number} height @param {number} lands @returns {Path} */
export function layPath(width, height, lands) {
  /** @param {number} rows */
  const unitWith = (rows) =>
    Math.min(
      height / (rows + SKY) / LEAST_RISE,
      width / (Math.ceil(lands / rows) * SHORTEST_LAND + 1),
    );
  const [count] = upTo(lands)
    .map((n) => n + 1)
    .sort((a, b) => unitWith(b) - unitWith(a));
  const unit = unitWith(count);
  const rise = Math.min(height / (count + SKY), unit * MOST_RISE);
  const firstOf = (/** @type {number} */ row) => Math.ceil((row * lands) / count);
  const rows = upTo(count).map((row) => {
    const y = height - rise * (row + 0.3);
    const way = /** @type {1 | -1} */ (row % 2 ? -1 : 1);
    const points = across(width, unit, rise, row === 0, row === count - 1).map((point) => ({
      x: way > 0 ? point.x : width - point.x,
      y: y + point.y,
    }));
    return { first: firstOf(row), lands: firstOf(row + 1) - firstOf(row), y, way, points };
  });
  return { width, height, lands, unit, rise, rows };
}

/** A row that runs rightwards at height 0, with half of the bend at each end that has one.
 * @param {number} width @param {number} unit @param {number} rise @param {boolean} first @param {boolean} last */
function across(width, unit, rise, first, last) {
  const from = unit * (first ? START : EDGE + BEND);
  const to = width - unit * (last ? FINISH : EDGE + BEND);
  const bend = upTo(SAMPLES).map((n) => {
    const angle = (((n + 1) / SAMPLES) * Math.PI) / 2;
    return { x: unit * BEND * Math.sin(angle), y: (rise / 2) * (1 - Math.cos(angle)) };
  });
  const straight = upTo(2 * SAMPLES + 1).map((n) => {
    const share = n / (2 * SAMPLES);
    const wave = Math.sin(share * 4 * Math.PI) * Math.sin(share * Math.PI);
    return { x: from + (to - from) * share, y: 0.05 * rise * wave };
  });
  return [
    ...(first ? [] : bend.map(({ x, y }) => ({ x: from - x, y })).reverse()),
    ...straight,
    ...(last ? [] : bend.map(({ x, y }) => ({ x: to + x, y: -y }))),
  ];
}

/** @param {Path} path @param {number} progress In lands: 0 is the start, and 1 the first gate. @returns {Point} */
export function pointAt({ rows }, progress) {
  const row = rows.find(({ first, lands }) => progress <= first + lands) ?? rows[rows.length - 1];
  const { points } = row;
  const gaps = points.slice(1).map(({ x, y }, n) => Math.hypot(x - points[n].x, y - points[n].y));
  let left = (gaps.reduce((sum, gap) => sum + gap) * (progress - row.first)) / row.lands;
  for (const [n, gap] of gaps.entries()) {
    const [from, to, share] = [points[n], points[n + 1], left / gap];
    if (share <= 1)
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    left -= gap;
  }
  return points[points.length - 1];
}

/** Where each animal stands. Those at one place huddle round it, with `front` in front.
 * @param {Path} path @param {number[]} progress By seat. @param {number | null} front
 * @returns {(Point & { scale: number })[]} */
export function standingPlaces(path, progress, front) {
  const { unit, width, height } = path;
  return progress.map((mine, seat) => {
    const together = upTo(progress.length)
      .filter((other) => progress[other] === mine)
      .sort((a, b) => Number(a === front) - Number(b === front));
    const [count, place] = [together.length, together.indexOf(seat)];
    const abreast = count <= 3 ? count : Math.ceil(Math.sqrt(count * 1.6));
    const deep = Math.ceil(count / abreast);
    const scale = count <= 2 ? 1.05 : count <= 4 ? 0.88 : count <= 9 ? 0.76 : 0.55;
    const gap = unit * scale * (count > 3 ? 0.78 : 0.6);
    const reach = (gap * (abreast - 1)) / 2 + unit * 0.45;
    const middle = pointAt(path, mine);
    const rank = Math.floor(place / abreast);
    // Each rank stands in the gaps of the one behind it.
    const inRank = Math.min(abreast, count - rank * abreast);
    const stagger = rank % 2 && (abreast - inRank) % 2 === 0 ? 0.5 : 0;
    const aside = (place % abreast) - (inRank - 1) / 2 + stagger;
    const x = Math.min(Math.max(middle.x, reach), width - reach) + gap * aside;
    const last = Math.min(middle.y + gap * 0.4 * (deep - 1), height - unit * 0.2);
    const y = last - gap * 0.8 * (deep - 1 - rank) + gap * 0.06 * aside;
    return { x, y, scale: seat !== front ? scale : count > 3 ? 0.95 : 1.2 };
  });
}
