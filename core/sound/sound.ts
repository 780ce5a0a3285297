import type { Problem } from '../problem';

export interface Sound {
  readonly sampleRate: number;
  readonly channels: number;
  /** The channels are interleaved. */
  readonly samples: Int16Array;
}

export interface SoundFile extends Sound {
  /** Set if the file looks cut short. */
  readonly cut?: Problem;
}

export const framesOf = ({ samples, channels }: Sound): number => samples.length / channels;

export const secondsOf = (sound: Sound): number => framesOf(sound) / sound.sampleRate;

export const toSample = (value: number): number => Math.max(-32768, Math.min(32767, Math.round(value)));

/** Averages down to mono or stereo. Further channels go to left and right in turn. */
export function mixDown(sound: Sound, channels: 1 | 2): Sound {
  if (sound.channels <= channels) return sound;
  const samples = new Int16Array(framesOf(sound) * channels);
  for (let at = 0; at < samples.length; at++) {
    const start = Math.floor(at / channels) * sound.channels;
    let [sum, count] = [0, 0];
    for (let from = at % channels; from < sound.channels; from += channels, count++)
      sum += sound.samples[start + from] ?? 0;
    samples[at] = toSample(sum / count);
  }
  return { ...sound, channels, samples };
}

/** Levels from -1 to 1. In loud music every section has the same extremes, so only loudness shows its shape. */
export interface Peak {
  readonly low: number;
  readonly high: number;
  readonly loudness: number;
}

/** The peaks of one channel, divided into equal sections. */
export function peaksOf(sound: Sound, channel: number, stretches: number): Peak[] {
  const frames = framesOf(sound);
  return Array.from({ length: stretches }, (_, stretch) => {
    const from = Math.floor((stretch * frames) / stretches);
    const to = Math.max(from, Math.min(frames - 1, Math.floor(((stretch + 1) * frames) / stretches)));
    let [low, high, power] = [1, -1, 0];
    for (let frame = from; frame <= to; frame++) {
      const level = (sound.samples[frame * sound.channels + channel] ?? 0) / 32768;
      low = Math.min(low, level);
      high = Math.max(high, level);
      power += level * level;
    }
    return { low, high, loudness: Math.sqrt(power / (to - from + 1)) };
  });
}

/** The duration in seconds, rounded to the millisecond. */
export const secondsIn = (frames: number, sampleRate: number): number =>
  Math.round((1000 * frames) / sampleRate) / 1000;
