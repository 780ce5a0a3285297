// The answer to "Can it be won?".
import type { Severity } from '../../../problem';
import { isComplete, type Mission } from '../mission/mission';
import { reachableOf, refundOf } from '../mission/resources';
import type { Compilation } from '../nerp/compile';
import { REACH_MODES, type ReachMode } from '../terrain/reach';
import { callsAny, goalOf, quotaOf, SCRIPT_HELP } from './goal';

export const REACH_TITLES: Readonly<Record<ReachMode, string>> = {
  drill: 'by hand drill',
  foot: 'on foot',
  vehicles: 'with vehicles',
};

export interface Verdict {
  /** In crystals. */
  readonly goal?: number;
  readonly text: string;
  /** Undefined if it can be won. */
  readonly severity?: Severity;
}

/** A script may count crystals in a roundabout way, and then the score's quota is usually its goal. */
function verdictWithoutGoal(mission: Mission): Verdict {
  const shortfall = isComplete(mission)
    ? (quotaOf(mission) ?? 0) - reachableOf(mission).vehicles.crystals
    : 0;
  return shortfall > 0
    ? { text: `No plain goal, but ${shortfall} short of the quota`, severity: 'warning' }
    : { text: 'No plain crystal goal in the script', severity: 'note' };
}

function verdictByCrystals(mission: Mission, script: Compilation | undefined): Verdict {
  if (!script) return { text: 'No script, so no way to win', severity: 'warning' };
  if (!callsAny(script.program, 'SetLevelCompleted'))
    return { text: 'The script has no way to win', severity: 'warning' };
  const goal = goalOf(script.program)?.crystals;
  if (goal === undefined) return verdictWithoutGoal(mission);
  if (!isComplete(mission)) return { goal, text: 'A file is missing or damaged', severity: 'warning' };
  const reachable = reachableOf(mission);
  const mode = REACH_MODES.find((each) => reachable[each].crystals >= goal);
  if (mode) return { goal, text: `Can be won ${REACH_TITLES[mode]}` };
  const shortfall = goal - reachable.vehicles.crystals;
  if (shortfall <= refundOf(mission)) return { goal, text: 'Needs refunds from buildings', severity: 'note' };
  const isHelped = callsAny(script.program, ...SCRIPT_HELP);
  return {
    goal,
    text: isHelped ? `${shortfall} short, unless the script helps` : `Cannot be won: ${shortfall} short`,
    severity: isHelped ? 'warning' : 'error',
  };
}

/** `isRuledOut` says that no play wins the script. If there are also too few crystals, that is the plainer reason. */
export function verdictOn(mission: Mission, script: Compilation | undefined, isRuledOut = false): Verdict {
  const verdict = verdictByCrystals(mission, script);
  return isRuledOut && verdict.severity !== 'error'
    ? { ...verdict, text: 'Its script cannot be won', severity: 'warning' }
    : verdict;
}
