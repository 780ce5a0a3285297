import type { Files } from '../../../../files';
import { nameOf } from '../../../../paths';
import { type Problem, valueOrProblems } from '../../../../problem';
import type { Progress } from '../../../../progress';
import { plural } from '../../../../units';
import { loadWarnings } from '../lint/lint';
import { verify } from './expectations';
import { parseScenario } from './scenario';
import { loadSubject } from './scenario-script';
import { Simulation } from './simulation';

export interface TestResult {
  readonly hasPassed: boolean;
  readonly summary: string;
  readonly problems: readonly Problem[];
}

/** Reads all that the test of a scenario needs. */
export function loadTest(files: Files, path: string, text: string) {
  const scenario = parseScenario(path, text);
  return { scenario, ...loadSubject(files, path, scenario) };
}

/** Tests `text` as `nerp test` would if it were the file at `path`. */
export function testScenario(files: Files, path: string, text: string, progress: Progress): TestResult {
  const { value, problems } = valueOrProblems(() => loadTest(files, path, text));
  if (!value) return { hasPassed: false, summary: 'Failed: it could not be run.', problems };

  const { scenario, script, level } = value;
  const simulation = new Simulation(script, level, { ...scenario, isForwardOnly: true });
  const failures = verify(simulation, scenario.expectations, progress);
  const hasPassed = failures.length === 0;
  const summary = hasPassed
    ? `Passed: ${plural(scenario.expectations.length, 'expectation')} met by ${nameOf(script.name)}.`
    : `Failed on ${nameOf(script.name)}.`;
  return { hasPassed, summary, problems: [...failures, ...loadWarnings(script, level)] };
}
