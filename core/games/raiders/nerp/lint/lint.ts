import { type Problem, uniqueProblems } from '../../../../problem';
import type { Level } from '../../level';
import type { Script } from '../compile';
import { LintContext } from './context';
import { checkFlow } from './flow';
import { checkShape } from './shape';
import { checkSurroundings } from './surroundings';
import { checkValues } from './values';

const positionOf = ({ line, column = 0, offset = 0 }: Problem): number =>
  line === undefined ? offset : line + column / 1e6;

/** What was left out in reading a script and its level, which would make a run of it puzzling. */
export const loadWarnings = (script: Script, level?: Level): Problem[] => [
  ...(script.warnings ?? []),
  ...(level?.warnings ?? []),
];

/** What the game will really do, where that is unlikely to be what was meant. Works on bytecode alone too. */
export function lint(script: Script, level?: Level): Problem[] {
  const context = new LintContext(script, level);
  for (const check of [checkShape, checkValues, checkFlow, checkSurroundings]) check(context);
  return uniqueProblems([...loadWarnings(script, level), ...context.problems]).sort(
    (a, b) => positionOf(a) - positionOf(b),
  );
}
