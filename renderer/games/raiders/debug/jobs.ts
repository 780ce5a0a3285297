import type { JOBS } from '../../../../core/games/raiders/jobs';
import { loadTest, type TestResult } from '../../../../core/games/raiders/nerp/run/scenario-test';
import { jobsOf } from '../../../../core/job';
import type { App } from '../../../state/app.svelte';
import type { JobRunner } from '../../../state/job-runner.svelte';
import { SourceFiles } from '../../../state/source-files';
import type { Workspace } from '../../../state/workspace.svelte';

export const job = jobsOf<typeof JOBS>('raiders');

/** With every edit made so far. Gives nothing if the runner has gone on to another job. */
export async function runTest(
  jobs: JobRunner,
  app: App,
  workspace: Workspace,
  path: string,
  text: string,
): Promise<TestResult | undefined> {
  await app.editsRecorded();
  const files = await new SourceFiles(app.client, workspace.tree).snapshot((all) =>
    loadTest(all, path, text),
  );
  return jobs.run('Testing the scenario', job('test'), { files, path, text });
}
