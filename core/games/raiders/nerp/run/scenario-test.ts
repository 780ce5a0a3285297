import type { Files } from '../../../../files';
import { nameOf } from '../../../../paths';
import { type Problem, valueOrProblems } from '../../../../problem';
import type { Progress } from '../../../../progress';
import { plural } from '../../../../units';
import { loadWarnings } from '../lint/lint';
import { verify } from './expectations';
import { parseScenario } from './scenario';
import { subjectOf } from './scenario-script';
import { Simulation } from './simulation';

export interface TestResult {
  readonly hasPassed: boolean;
  readonly summary: string;
  readonly problems: readonly Problem[];
}

/** Reads all that the test of a scenario needs. */
export function loadTest(files: Files, path: string, text: string) {
  const scenario = parseScenario(path, text);
  return { scenario, ...subjectOf(files, path, scenario) };
}

/** As `nerp test` would, if the text were a file at `path`. */
export function testScenario(files: Files, path: string, text: string, progress: Progress): TestResult {
  const { value, problems } = valueOrProblems(() => loadTest(files, path, text));
  if (!value) return { hasPassed: false, summary: 'Failed: it could not be run.', problems };

  const { scenario, script, level } = value;
  const failures = verify(
    new Simulation(script, level, { ...scenario, isForwardOnly: true }),
    scenario.expectations,
    progress,
  );
  const hasPassed = failures.length === 0;
  const summary = hasPassed
    ? `Passed: ${plural(scenario.expectations.length, 'expectation')} met by ${nameOf(script.name)}.`
    : `Failed on ${nameOf(script.name)}.`;
  return { hasPassed, summary, problems: [...failures, ...loadWarnings(script, level)] };
}
