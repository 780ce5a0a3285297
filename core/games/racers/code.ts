import type { GameCode } from '../../formats/game';
import { designFormat } from './design/format';
import { NOT_BUILT } from './design/names';
import { checkRacersGame } from './game-check';
import { MODEL_FORMATS } from './model-formats';
import { SOUND_FORMATS } from './sound/formats';
import { srfFormat } from './strings/format';
import { FEWER_STRINGS } from './strings/srf';
import { VALUE_COUNT } from './tokens/check';
import { tokenFormat } from './tokens/format';
import { CASTS } from './tokens/text/words';
import { describeTrack, TRACK_FORMATS } from './track-formats';

export const code: GameCode = {
  formats: [designFormat, ...TRACK_FORMATS, ...MODEL_FORMATS, tokenFormat, ...SOUND_FORMATS, srfFormat],
  describe: describeTrack,
  checkInstall: (_files, paths) => checkRacersGame(paths),
  seriousWarnings: [VALUE_COUNT, FEWER_STRINGS, NOT_BUILT, 'unknown-material', 'unknown-texture'],
  numericWords: [...CASTS, 'comma', 'semicolon', 'escaped'],
};
