// What the solver is asked, with all that it works from.
import { refuse } from '../../../../problem';
import type { Level } from '../../level';
import type { Script } from '../compile';
import { Flow } from '../flow';
import { wordsOfLine } from '../line-words';
import { Controls } from './controls';
import type { Goal } from './goal';

export interface Question {
  readonly script: Script;
  readonly flow: Flow;
  readonly controls: Controls;
  readonly goal: Goal;
  /** The closing words of which one must be taken. */
  readonly targets: readonly number[];
}

const ENDINGS = {
  won: ['SetLevelCompleted', 'SetGameCompleted'],
  failed: ['SetLevelFail', 'SetGameFail'],
};

function targetsOf(script: Script, flow: Flow, goal: Goal): number[] {
  if (typeof goal === 'string')
    return flow.calls.flatMap(({ index, called }) => (ENDINGS[goal].includes(called.name) ? index : []));
  const targets = wordsOfLine(script, goal.line);
  if (targets.length > 0) return targets;
  refuse({
    code: 'no-statement',
    file: script.name,
    line: goal.line,
    message: `Line ${goal.line} has no action, jump or label to get to.`,
    remedy: 'Choose a line that has one.',
  });
}

export function questionOf(script: Script, level: Level | undefined, goal: Goal): Question {
  const flow = new Flow(script.program.words);
  return { script, flow, controls: new Controls(flow, level), goal, targets: targetsOf(script, flow, goal) };
}
