import { loadWarnings } from '../../../../core/games/raiders/nerp/lint/lint';
import { verify } from '../../../../core/games/raiders/nerp/run/expectations';
import { parseScenario } from '../../../../core/games/raiders/nerp/run/scenario';
import { subjectOf } from '../../../../core/games/raiders/nerp/run/scenario-script';
import { Simulation } from '../../../../core/games/raiders/nerp/run/simulation';
import { nameOf } from '../../../../core/paths';
import type { Problem } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import type { App } from '../../../state/app.svelte';
import { SourceFiles } from '../../../state/source-files';
import type { Workspace } from '../../../state/workspace.svelte';
import { attempt } from './session.svelte';

export interface TestResult {
  readonly hasPassed: boolean;
  readonly summary: string;
  readonly problems: readonly Problem[];
}

/** As `nerp test` would, if the text were a file at `path` and every edit were applied. */
export async function testScenario(
  app: App,
  workspace: Workspace,
  path: string,
  text: string,
): Promise<TestResult> {
  await app.editsRecorded();
  const { value, problems } = await new SourceFiles(app.client, workspace.tree).run((files) =>
    attempt(() => {
      const scenario = parseScenario(path, text);
      return { scenario, ...subjectOf(files, path, scenario) };
    }),
  );
  if (!value) return { hasPassed: false, summary: 'Failed: it could not be run.', problems };

  const { scenario, script, level } = value;
  const failures = verify(
    new Simulation(script, level, { ...scenario, isForwardOnly: true }),
    scenario.expectations,
  );
  const hasPassed = failures.length === 0;
  const summary = hasPassed
    ? `Passed: ${plural(scenario.expectations.length, 'expectation')} met by ${nameOf(script.name)}.`
    : `Failed on ${nameOf(script.name)}.`;
  return { hasPassed, summary, problems: [...failures, ...loadWarnings(script, level)] };
}
