// Turns notes, which are data, into Web Audio's nodes.

/**
 * Times are in seconds, and a list of frequencies is a glide through them.
 * @typedef {object} Note
 * @property {number} at
 * @property {number} length
 * @property {number} level From 0 to 1.
 * @property {OscillatorType | "knock" | "noise"} wave
 * @property {number[]} pitch For a knock or noise, 1 is its own.
 * @property {number[]} [mouth] The band of frequencies that is let through, which makes a vowel.
 * @property {number} [flutter] How often in a second its loudness trembles.
 * @property {boolean} [sung] It swells and holds. Others are struck, and die away.
 */

const SILENT = 0.0005;

/** Where notes go, so that however many sound at once, they are neither shrill nor loud.
 * @param {BaseAudioContext} audio @returns {AudioNode} */
export function limiter(audio) {
  const mellow = new BiquadFilterNode(audio, { type: "lowpass", frequency: 3600, Q: 0 });
  const ceiling = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.12 };
  // A compressor makes everything louder, which this takes back.
  const trim = new GainNode(audio, { gain: 0.7 });
  const compressor = new DynamicsCompressorNode(audio, ceiling);
  mellow.connect(compressor).connect(trim).connect(audio.destination);
  return mellow;
}

/** @param {Note[]} notes */
export const lengthOf = (notes) => Math.max(0, ...notes.map(({ at, length }) => at + length));

/** @param {Note[]} notes @param {AudioNode} out @param {number} now */
export function schedule(notes, out, now) {
  for (const note of notes) sound(note, out, now + note.at);
}

/** @param {Note} note @param {AudioNode} out @param {number} start */
function sound({ length, level, wave, pitch, mouth, flutter, sung }, out, start) {
  const [audio, end] = [out.context, start + length];

  /** @param {AudioParam} parameter @param {number[]} values */
  function glide(parameter, [first, ...rest]) {
    parameter.setValueAtTime(first, start);
    for (const [n, value] of rest.entries())
      parameter.exponentialRampToValueAtTime(value, start + (length * (n + 1)) / rest.length);
  }

  /** @template {AudioScheduledSourceNode} Source @param {Source} source */
  function run(source) {
    source.start(start);
    source.stop(end);
    return source;
  }

  const source =
    wave === "knock" || wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: sample(wave) })
      : new OscillatorNode(audio, { type: wave });
  glide("frequency" in source ? source.frequency : source.playbackRate, pitch);
  /** @type {AudioNode} */
  let last = run(source);
  if (mouth) {
    const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 2.5 });
    glide(band.frequency, mouth);
    last = last.connect(band);
  }
  if (flutter) {
    const tremble = new GainNode(audio, { gain: 0.58 });
    const rate = run(new OscillatorNode(audio, { frequency: flutter }));
    rate.connect(new GainNode(audio, { gain: 0.42 })).connect(tremble.gain);
    last = last.connect(tremble);
  }
  const loudness = new GainNode(audio, { gain: wave === "knock" ? level : 0 });
  last.connect(loudness).connect(out);
  // A knock dies away by itself.
  if (wave === "knock") return;
  const { gain } = loudness;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(level, start + (sung ? length * 0.18 : 0.003));
  if (sung) gain.linearRampToValueAtTime(level * 0.75, start + length * 0.65);
  else gain.exponentialRampToValueAtTime(SILENT, end - 0.003);
  gain.linearRampToValueAtTime(0, end);
}

const RATE = 24_000;
// How a die and the box under it ring: frequency, share, and seconds to fade to a third.
const RINGS = [
  [310, 0.3, 0.012],
  [690, 0.35, 0.009],
  [1230, 0.4, 0.007],
  [1910, 0.3, 0.004],
  [2870, 0.2, 0.002],
];
const noise = () => Math.random() * 2 - 1;
/** @type {Record<"knock" | "noise", (time: number) => number>} */
const SHAPES = {
  noise,
  knock: (time) =>
    RINGS.reduce(
      (sum, [hertz, share, fade]) =>
        sum + share * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade),
      0.3 * noise() * Math.exp(-time / 0.002),
    ),
};
/** @type {Partial<Record<keyof typeof SHAPES, AudioBuffer>>} */
const samples = {};

/** A tenth of a second of it. @param {keyof typeof SHAPES} name */
function sample(name) {
  if (!samples[name]) {
    const values = Float32Array.from({ length: RATE / 10 }, (_value, n) => SHAPES[name](n / RATE));
    samples[name] = new AudioBuffer({ length: values.length, sampleRate: RATE });
    samples[name].copyToChannel(values, 0);
  }
  return samples[name];
}
