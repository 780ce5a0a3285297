// Whether a level's script can be won at all. This follows every play, so it is kept out of the checks after each stroke.
import type { Problem } from '../../../problem';
import type { LevelEntry, RaidersGame } from '../game';
import { levelIn } from '../level';
import { loadMission, type Mission } from '../mission/mission';
import type { Compilation } from '../nerp/compile';
import { checkWinning } from '../nerp/solve/check-plays';
import { readableScriptOf } from './goal';
import { type Verdict, verdictOn } from './verdict';

const problemsOf = (mission: Mission, script: Compilation | undefined): Problem[] =>
  script ? checkWinning(script, levelIn(mission, script.name)) : [];

export function checkLevelScript(game: RaidersGame, entry: LevelEntry): Problem[] {
  const mission = loadMission(game, entry);
  return problemsOf(mission, readableScriptOf(mission));
}

/** The verdict, with the script's problem if that is what decides it. The checklist reports too few crystals. */
export function verdictWithReason(mission: Mission): { verdict: Verdict; problems: Problem[] } {
  const script = readableScriptOf(mission);
  const problems = problemsOf(mission, script);
  const verdict = verdictOn(mission, script, problems.length > 0);
  return { verdict, problems: verdict.severity === 'error' ? [] : problems };
}
