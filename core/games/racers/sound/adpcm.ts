// The 4-bit ADPCM of PCM and TUN files. It is IMA ADPCM without the eighth of a step added to each delta.
import { toSample } from '../../../sound/sound';

const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
  107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724,
  796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026,
  4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500,
  20350, 22385, 24623, 27086, 29794, 32767,
];
const INDEX_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];
const [SIGN, MAGNITUDE] = [8, 7];

class Channel {
  #sample = 0;
  #index = 0;

  decode(nibble: number): number {
    const delta = ((nibble & MAGNITUDE) * (STEPS[this.#index] ?? 0)) >> 2;
    this.#sample = toSample(this.#sample + (nibble & SIGN ? -delta : delta));
    const index = this.#index + (INDEX_CHANGES[nibble & MAGNITUDE] ?? 0);
    this.#index = Math.max(0, Math.min(STEPS.length - 1, index));
    return this.#sample;
  }

  encode(target: number): number {
    const step = STEPS[this.#index] ?? 1;
    const difference = Math.abs(target - this.#sample);
    const magnitude = Math.min(MAGNITUDE, Math.floor((4 * difference + (step >> 1)) / step));
    const nibble = magnitude | (target < this.#sample ? SIGN : 0);
    this.decode(nibble);
    return nibble;
  }
}

/** A byte is two samples of one channel, high nibble first, and the channels alternate byte by byte. */
export function decodeAdpcm(data: Uint8Array, channels: number): Int16Array {
  const length = data.length - (data.length % channels);
  const samples = new Int16Array(2 * length);
  for (let number = 0; number < channels; number++) {
    const channel = new Channel();
    for (let at = number; at < length; at += channels) {
      const byte = data[at] ?? 0;
      samples[2 * at - number] = channel.decode(byte >> 4);
      samples[2 * at - number + channels] = channel.decode(byte & 0x0f);
    }
  }
  return samples;
}

/** The result is padded with silence to a multiple of `unit` bytes. */
export function encodeAdpcm(samples: Int16Array, channels: number, unit: number): Uint8Array {
  const data = new Uint8Array(Math.ceil(samples.length / 2 / unit) * unit);
  for (let number = 0; number < channels; number++) {
    const channel = new Channel();
    for (let at = number; at < data.length; at += channels) {
      const high = channel.encode(samples[2 * at - number] ?? 0);
      data[at] = (high << 4) | channel.encode(samples[2 * at - number + channels] ?? 0);
    }
  }
  return data;
}
