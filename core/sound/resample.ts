// The ports of libsamplerate and Speex are WebAssembly that loads asynchronously, and conversions are synchronous.
import { framesOf, type Sound, toSample } from './sound';

/** The zero crossings on each side of the sinc. More give a sharper cut-off, and take longer. */
const ZERO_CROSSINGS = 12;
/** The filter is precomputed for this many positions between two samples. */
const PHASES = 512;
/** A little under half the lower rate, which leaves room for the filter's slope. */
const CUT_OFF = 0.92;

/** A Blackman-windowed sinc for each phase, scaled so that a steady level passes unchanged. */
function filtersFor(band: number, reach: number): Float32Array[] {
  return Array.from({ length: PHASES + 1 }, (_, phase) => {
    const taps = Float32Array.from({ length: 2 * reach }, (_tap, tap) => {
      const angle = Math.PI * (tap - reach + 1 - phase / PHASES);
      const window = 0.42 + 0.5 * Math.cos(angle / reach) + 0.08 * Math.cos((2 * angle) / reach);
      return window * (angle === 0 ? 1 : Math.sin(angle * band) / (angle * band));
    });
    const sum = taps.reduce((total, tap) => total + tap);
    return taps.map((tap) => tap / sum);
  });
}

/** Frequencies that the new rate cannot hold are filtered out, to prevent aliasing. */
export function resample(sound: Sound, sampleRate: number): Sound {
  if (sound.sampleRate === sampleRate) return sound;
  const { channels, samples: input } = sound;
  const [step, frames] = [sound.sampleRate / sampleRate, framesOf(sound)];
  const band = CUT_OFF * Math.min(1, 1 / step);
  const reach = Math.ceil(ZERO_CROSSINGS / band);
  const filters = filtersFor(band, reach);
  const samples = new Int16Array(Math.round(frames / step) * channels);
  for (let at = 0; at < samples.length; at++) {
    const place = Math.floor(at / channels) * step;
    const taps = filters[Math.round((place % 1) * PHASES)] ?? new Float32Array();
    const first = Math.floor(place) - reach + 1;
    const [channel, end] = [at % channels, Math.min(taps.length, frames - first)];
    let sum = 0;
    for (let tap = Math.max(0, -first); tap < end; tap++) {
      sum += (taps[tap] ?? 0) * (input[(first + tap) * channels + channel] ?? 0);
    }
    samples[at] = toSample(sum);
  }
  return { sampleRate, channels, samples };
}
