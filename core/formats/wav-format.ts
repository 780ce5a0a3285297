import { extensionOf } from '../paths';
import { asWarning, valueOrProblems } from '../problem';
import { framesOf, secondsIn } from '../sound/sound';
import { isPlainWav, readWav, readWavLayout } from '../sound/wav';
import { readWhole } from '../whole-file';
import { type Format, isCheckedInBulk } from './format';

export const wavFormat: Format = {
  id: 'wav',
  title: 'WAV sound',
  editor: 'sound',
  // Compressed WAV files are not supported.
  detect: (name, source) => extensionOf(name) === 'wav' && isPlainWav(source),
  describe(name, source) {
    const sound = readWav(name, readWhole(name, source));
    const { channels, sampleRate, cut } = sound;
    const frames = framesOf(sound);
    return {
      seconds: secondsIn(frames, sampleRate),
      channels,
      sampleRate,
      frames,
      ...(cut && { cutShort: true }),
    };
  },
  check(name, source, _progress, site) {
    const { value, problems } = valueOrProblems(() => readWavLayout(name, source));
    if (value?.cut) return [value.cut];
    // Mods include empty WAV files, to silence a sound.
    return isCheckedInBulk(site) ? problems.map(asWarning) : problems;
  },
};
