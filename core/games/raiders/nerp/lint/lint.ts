import { type Problem, uniqueProblems } from '../../../../problem';
import type { Level } from '../../level';
import type { Script } from '../compile';
import { LintContext } from './context';
import { checkLabels, checkReach, checkWords } from './flow';
import { checkSyntax } from './syntax';
import { checkEnvironment } from './environment';
import { checkValues } from './values';

const CHECKS = [checkSyntax, checkValues, checkWords, checkLabels, checkReach, checkEnvironment];

const positionOf = ({ line, column = 0, offset = 0 }: Problem): number =>
  line === undefined ? offset : line + column / 1e6;

/** Warnings about what was skipped while loading a script and its level, which could make a run confusing. */
export const loadWarnings = (script: Script, level?: Level): Problem[] => [
  ...(script.warnings ?? []),
  ...(level?.warnings ?? []),
];

/** Reports code that probably does not do what its author meant. It also works on bytecode without source. */
export function lint(script: Script, level?: Level): Problem[] {
  const context = new LintContext(script, level);
  for (const check of CHECKS) check(context);
  const problems = uniqueProblems([...loadWarnings(script, level), ...context.problems]);
  return problems.sort((a, b) => positionOf(a) - positionOf(b));
}
