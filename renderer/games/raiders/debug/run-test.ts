import { loadTest } from '../../../../core/games/raiders/nerp/run/scenario-test';
import type { App } from '../../../state/app.svelte';
import type { JobRunner } from '../../../state/job-runner.svelte';
import { SourceFiles } from '../../../state/source-files';
import type { Workspace } from '../../../state/workspace.svelte';
import { job } from '../jobs';

/** Tests with all edits so far. Returns undefined if the runner has started another job. */
export async function runTest(jobs: JobRunner, app: App, workspace: Workspace, path: string, text: string) {
  await app.waitForEdits();
  const source = new SourceFiles(app.client, workspace.tree);
  const files = await source.snapshot((all) => loadTest(all, path, text));
  return jobs.run('Testing the scenario', job('test'), { files, path, text });
}
