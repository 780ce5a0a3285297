import { extensionOf } from '../paths';
import { asWarning, problemsOf } from '../problem';
import { framesOf, secondsIn } from '../sound/sound';
import { isPlainWav, readWav, readWavLayout } from '../sound/wav';
import { readWhole } from '../whole-file';
import { type Format, isUnasked } from './format';

export const wavFormat: Format = {
  id: 'wav',
  title: 'WAV sound',
  editor: 'sound',
  // A compressed one is left to other programs.
  detect: (name, source) => extensionOf(name) === 'wav' && isPlainWav(source),
  describe(name, source) {
    const sound = readWav(name, readWhole(name, source));
    const { channels, sampleRate } = sound;
    return {
      seconds: secondsIn(framesOf(sound), sampleRate),
      channels,
      sampleRate,
      frames: framesOf(sound),
      ...(sound.cut && { cutShort: true }),
    };
  },
  check(name, source, _progress, site) {
    try {
      const { cut } = readWavLayout(name, source);
      return cut ? [cut] : [];
    } catch (thrown) {
      // Mods carry empty ones, to silence a sound.
      return problemsOf(thrown).map((problem) => (isUnasked(site) ? asWarning(problem) : problem));
    }
  },
};
