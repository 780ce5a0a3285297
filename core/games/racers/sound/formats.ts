import { startsWithText } from '../../../binary/latin1';
import type { Format } from '../../../formats/format';
import { missingFiles } from '../../../formats/references';
import { textFormat } from '../../../formats/text-format';
import { LIMITS } from '../../../limits';
import { extensionOf, joinPath } from '../../../paths';
import { truncateProblems, error, type Problem, warning } from '../../../problem';
import { secondsIn } from '../../../sound/sound';
import { decodeText, describeText } from '../../../text/text';
import { formatNumber } from '../../../units';
import { readWhole } from '../../../whole-file';
import { isRacersInstall } from '../install';
import { checkTruncation, isMusic, MUSIC_RATE, readAlpHeader, DEFAULT_EFFECT_RATE } from './alp';
import { isMusicList, isSoundBank, readSoundList, referencesInList } from './sound-list';

const OTHER_KINDS = [
  ['RIFF', 'a WAV'],
  ['ID3', 'an MP3'],
  ['OggS', 'an Ogg'],
  ['fLaC', 'a FLAC'],
] as const;

function checkSound(file: string, bytes: Uint8Array): Problem[] {
  const header = readAlpHeader(file, bytes);
  const { channels, sampleRate, statedRate = MUSIC_RATE } = header;
  const details = { code: 'sound-misplayed', file };
  const remedy = 'Import it as a WAV, or run "brickyard convert" on one.';
  const at = (offset: number, message: string) => ({ ...details, offset, message, remedy });
  const [, kind] = OTHER_KINDS.find(([magic]) => startsWithText(bytes, magic)) ?? [];
  if (kind) return [error(at(0, `This is ${kind} file under another name. The game plays it as noise.`))];
  const cut = checkTruncation(file, bytes, header);
  if (cut) return [cut];
  if (isMusic(file) && statedRate !== MUSIC_RATE) {
    const message = `The game plays all music at ${formatNumber(MUSIC_RATE)} Hz, but this file is ${formatNumber(statedRate)} Hz.`;
    return [warning(at(16, message))];
  }
  if (!isMusic(file) && channels === 2 && sampleRate <= DEFAULT_EFFECT_RATE) {
    return [warning(at(15, 'The game plays stereo effects wrongly at such a low sample rate.'))];
  }
  return [];
}

function alpFormat(id: string, extension: string, title: string): Format {
  return {
    id,
    title,
    editor: 'racers-sound',
    detect: (name) => extensionOf(name) === extension,
    describe(name, source) {
      const { headerBytes, channels, sampleRate, frames } = readAlpHeader(name, readWhole(name, source));
      return { seconds: secondsIn(frames, sampleRate), channels, sampleRate, frames, headerBytes };
    },
    check: (name, source) => checkSound(name, readWhole(name, source)),
  };
}

function listFormat(id: string, title: string, isNamed: (name: string) => boolean): Format {
  return {
    ...textFormat,
    id,
    title,
    editor: 'sound-list',
    largest: LIMITS.textBytes,
    detect: isNamed,
    refersToFiles: isNamed,
    describe(name, source) {
      const bytes = readWhole(name, source, LIMITS.textBytes);
      const { prefix, names } = readSoundList(name, bytes);
      return { ...describeText(bytes), prefix, names };
    },
    check(name, source, _progress, site) {
      const list = readSoundList(name, readWhole(name, source, LIMITS.textBytes));
      if (!site) return list.problems;
      const { files, path } = site;
      // Music is looked for only in an install, since an archive by itself never has any.
      const references = referencesInList(path, list).filter(
        ({ folder }) => isSoundBank(path) || isRacersInstall((inner) => files.list(joinPath(folder, inner))),
      );
      return [...list.problems, ...truncateProblems(missingFiles(name, files, references))];
    },
    contents: (path, bytes) => ({
      text: decodeText(bytes).text,
      references: referencesInList(path, readSoundList(path, bytes)),
    }),
  };
}

export const SOUND_FORMATS: readonly Format[] = [
  alpFormat('sound', 'pcm', 'LEGO Racers sound effect'),
  alpFormat('music', 'tun', 'LEGO Racers music'),
  listFormat('sound-list', 'LEGO Racers sound bank', isSoundBank),
  listFormat('music-list', 'LEGO Racers music list', isMusicList),
];
