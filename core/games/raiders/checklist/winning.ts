// Whether a level's script can be won at all. This follows every play, so it is kept out of the checks after each stroke.
import type { Problem } from '../../../problem';
import { levelIn } from '../level';
import type { Mission } from '../mission/mission';
import { checkWinning } from '../nerp/solve/check-plays';
import { readableScriptOf } from './goal';

export function checkScriptWins(mission: Mission): Problem[] {
  const script = readableScriptOf(mission);
  return script ? checkWinning(script, levelIn(mission, script.name)) : [];
}
