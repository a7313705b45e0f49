// Each animal's call. A glad one is quick and bright, and "oh" is one slow syllable that falls.

/** @import { Note } from "./notes.js" */

/** @typedef {"glad" | "oh"} Mood */
/** @typedef {[at: number, length: number, pitch: number[], mouth?: number[]]} Syllable */
/** @typedef {Pick<Note, "wave" | "level" | "flutter"> & Record<Mood, Syllable[]>} Voice */

/** @type {Record<string, Voice>} */
const VOICES = {
  // Yip, yip!
  fox: {
    wave: "sawtooth",
    level: 0.38,
    glad: [
      [0, 0.1, [520, 900, 680], [900, 1700, 1000]],
      [0.17, 0.13, [580, 1020, 720], [900, 1800, 1000]],
    ],
    oh: [[0, 0.3, [760, 820, 600, 460], [1500, 700]]],
  },
  // Rib-bit.
  frog: {
    wave: "square",
    level: 0.75,
    flutter: 42,
    glad: [
      [0, 0.17, [150, 190], [650, 950]],
      [0.23, 0.11, [210, 280], [1100, 1500]],
    ],
    oh: [[0, 0.34, [170, 110], [850, 500]]],
  },
  // A friendly growl. A phone cannot play its pitch, so the mouth carries it.
  bear: {
    wave: "sawtooth",
    level: 0.8,
    flutter: 27,
    glad: [[0, 0.55, [92, 125, 150, 128], [330, 620, 760, 480]]],
    oh: [[0, 0.5, [125, 112, 78], [600, 480, 320]]],
  },
  // Mi-a-ow.
  cat: {
    wave: "sawtooth",
    level: 0.36,
    glad: [[0, 0.52, [520, 720, 780, 700, 590], [700, 2100, 1700, 1200, 750]]],
    oh: [[0, 0.46, [600, 620, 500, 390], [1700, 1300, 900, 550]]],
  },
  // Hoo, hoo-hoo.
  owl: {
    wave: "sine",
    level: 0.14,
    glad: [
      [0, 0.18, [420, 480, 450]],
      [0.27, 0.09, [450, 490]],
      [0.39, 0.28, [480, 530, 500, 460]],
    ],
    oh: [[0, 0.48, [440, 450, 400, 340]]],
  },
  // Oink, oink.
  pig: {
    wave: "sawtooth",
    level: 0.8,
    flutter: 68,
    glad: [
      [0, 0.16, [150, 250, 330, 210], [450, 700, 1700, 1900]],
      [0.24, 0.17, [160, 280, 370, 230], [450, 700, 1700, 1900]],
    ],
    oh: [[0, 0.32, [270, 280, 200, 140], [600, 1400, 900, 500]]],
  },
  // Three small squeaks.
  rabbit: {
    wave: "triangle",
    level: 0.13,
    glad: [
      [0, 0.07, [850, 1150]],
      [0.11, 0.07, [920, 1250]],
      [0.22, 0.12, [980, 1380, 1250]],
    ],
    oh: [[0, 0.24, [1100, 1150, 900, 740]]],
  },
  // A panda bleats, much like a lamb.
  panda: {
    wave: "sawtooth",
    level: 0.6,
    flutter: 12,
    glad: [[0, 0.52, [300, 350, 360, 390], [600, 1300, 1400, 1300]]],
    oh: [[0, 0.46, [330, 310, 240], [1100, 900, 600]]],
  },
};

/** An animal that this page does not know is silent.
 * @param {string} animal @param {Mood} mood @returns {Note[]} */
export function voice(animal, mood) {
  if (!Object.hasOwn(VOICES, animal)) return [];
  const { wave, flutter, level: full, [mood]: syllables } = VOICES[animal];
  const [level, key] = [mood === "oh" ? full * 0.7 : full, 0.96 + Math.random() * 0.08];
  return syllables.map(([at, length, tune, mouth]) => {
    const pitch = tune.map((hertz) => hertz * key);
    return { at, length, level, wave, pitch, mouth, flutter, sung: true };
  });
}
