import { sameBytes } from '../../../binary/byte-source';
import type { Converter, Converted, Target } from '../../../formats/conversion';
import { LIMITS } from '../../../limits';
import { note, refuse, ignoreRefusal } from '../../../problem';
import { resample } from '../../../sound/resample';
import { mixDown, secondsOf, type Sound } from '../../../sound/sound';
import { writeWav } from '../../../sound/wav';
import { formatNumber } from '../../../units';
import { isMusic, MUSIC_RATE, readAlp, readSound, writeAlp } from './alp';

/** The sample rates that the game's own effects and music use. */
const EFFECT_RATES = [5512, 11_025, 22_050, 44_100];

const bytesOf = ({ samples }: Sound): Uint8Array =>
  new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength);

const isSame = (a: Sound, b: Sound): boolean =>
  a.sampleRate === b.sampleRate && a.channels === b.channels && sameBytes(bytesOf(a), bytesOf(b));

const describe = ({ sampleRate, channels }: Sound): string =>
  `${formatNumber(sampleRate)} Hz ${['mono', 'stereo'][channels - 1] ?? `in ${channels} channels`}`;

function importSound(name: string, bytes: Uint8Array, target: Target): Converted {
  const source = readSound(name, bytes);
  const cut = source.cut ? [source.cut] : [];
  const model = ignoreRefusal(() => target.like && readAlp(target.name, target.like));
  const isStereoEffect = source.channels > 1 && !isMusic(target.name);
  // Encoding again would add noise each time.
  if (target.like && model && isSame(source, model) && (target.keepsErrors ?? !isStereoEffect)) {
    return { bytes: target.like, notes: cut };
  }

  const fittingRate = EFFECT_RATES.find((rate) => rate >= source.sampleRate - 1) ?? Math.max(...EFFECT_RATES);
  const modelRate = target.keepsAll ? undefined : model?.sampleRate;
  const rate = isMusic(target.name) ? MUSIC_RATE : (modelRate ?? fittingRate);
  if (2 * secondsOf(source) * rate > LIMITS.samples) {
    const message = 'The sound is far too long for the game.';
    refuse({ code: 'too-large', file: name, message, remedy: 'Shorten it.' });
  }
  const sound = resample(mixDown(source, isMusic(target.name) ? 2 : 1), rate);
  const message = `The sound was ${describe(source)}, and is now ${describe(sound)}.`;
  const notes = sound === source ? [] : [note({ code: 'resampled', file: target.name, message, remedy: '' })];
  return { bytes: writeAlp(target.name, sound), notes: [...cut, ...notes] };
}

export const soundConverter: Converter = {
  export(name, bytes) {
    const sound = readAlp(name, bytes);
    return { bytes: writeWav(sound), notes: sound.cut ? [sound.cut] : [] };
  },
  import: importSound,
};
