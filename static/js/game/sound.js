// Every sound is synthesised, so there is nothing to download.

const audio = new AudioContext();
/** A pentatonic scale, in semitones: any run of its notes sounds pleasant. */
const SCALE = [0, 2, 4, 7, 9];

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {{delay: number, length: number, volume: number}} shape In seconds, and from 0 to 1.
 */
function strike(source, output, { delay, length, volume }) {
  const start = audio.currentTime + delay;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  output.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

const noise = new AudioBuffer({ length: audio.sampleRate / 8, sampleRate: audio.sampleRate });
noise.copyToChannel(
  Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
  0,
);

/** A card landing on felt. @param {number} delay */
function snap(delay) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1500, Q: 0.7 });
  strike(source, source.connect(filter), { delay, length: 0.09, volume: 0.35 });
}

/**
 * @param {number} step Along the scale, from the C above middle C.
 * @param {number} delay
 * @param {number} length
 */
function note(step, delay, length) {
  const semitones = 12 * Math.floor(step / 5) + (SCALE.at(step % 5) ?? 0);
  const source = new OscillatorNode(audio, { frequency: 523.25 * 2 ** (semitones / 12) });
  strike(source, source, { delay, length, volume: 0.12 });
}

/**
 * @param {"deal" | "move" | "home" | "refuse" | "win"} name
 * @param {number} count How many cards went home.
 */
export function play(name, count = 1) {
  // Before the first touch a browser holds sounds back, and would let them out all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio.resume();
  if (name === "move") snap(0.08);
  if (name === "refuse") note(-7, 0, 0.18);
  if (name === "deal") for (let i = 0; i < 12; i++) snap(0.1 + i * 0.055);
  if (name === "home") for (let i = 0; i < Math.min(count, 11); i++) note(i, 0.25 + i * 0.09, 0.3);
  if (name === "win") for (const [i, step] of [0, 2, 3, 5, 7].entries()) note(step, i * 0.11, 1.2);
}
