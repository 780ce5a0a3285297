import { isError, type Problem, SEVERITIES } from './problem';
import { plural } from './units';

/** The answer to "Will the game load this?". Only an error makes it no. */
export function summariseCheck(problems: readonly Problem[]): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return length === 0 ? [] : plural(length, severity);
  });
  const found = new Intl.ListFormat('en-GB').format(counts);
  if (problems.some(isError)) return `No, not as it is. Found ${found}.`;
  return `Yes, the game should load this. ${found ? `Found no errors, only ${found}` : 'No problems found'}.`;
}
