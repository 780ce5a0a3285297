// The checks that run while a config is edited. Those of the whole text run in a worker, so that typing never waits.
import type { ConfigFile } from '../../../../core/games/raiders/config';
import { extensionOf } from '../../../../core/paths';
import { isError, type Problem } from '../../../../core/problem';
import type { TreeIndex } from '../../../../core/source/explorer';
import type { FileStore } from '../../../editors/text/file-store';
import type { App } from '../../../state/app.svelte';
import { JobRunner } from '../../../state/job-runner.svelte';
import type { SourceFiles } from '../../../state/source-files';
import { job } from '../jobs';

export interface EditedConfig {
  readonly config: ConfigFile;
  readonly file: FileStore;
  readonly source: SourceFiles;
  readonly tree: TreeIndex;
  readonly isEdited: (path: string) => boolean;
  /** Whether nothing has been typed since. */
  readonly isCurrent: () => boolean;
}

/** How long the text must stay as it is after the check of its syntax, before its levels are checked. */
const LEVELS_DELAY_MS = 500;
const TITLE = 'Checking the config';

/** A worker is sent the saved bytes, since the text would take several milliseconds to encode. */
const savedOf = ({ config: { path }, file: { bytes = new Uint8Array(), encoding } }: EditedConfig) => ({
  path,
  bytes,
  encoding,
});

async function checkLevels(edited: EditedConfig, jobs: JobRunner): Promise<Problem[] | undefined> {
  const { config, source, tree, isEdited } = edited;
  const { path } = config;
  if (extensionOf(path) === 'ae') return [];
  if (extensionOf(path) === 'cfg')
    return jobs.run(TITLE, job('checkConfigLevels'), { ...savedOf(edited), paths: [...tree.byPath.keys()] });
  const { checkTypedPart } = await import('../../../../core/games/raiders/checklist/typed-checks');
  return source.run((files) => checkTypedPart(files, config, isEdited));
}

/** Reports the problems of syntax, and again with those of the levels if there are any. Returns a function that cancels the rest. */
export function runLiveChecks(
  app: App,
  edited: EditedConfig,
  report: (problems: readonly Problem[]) => void,
): () => void {
  const jobs = new JobRunner(app.client);
  let isCancelled = false;
  const isWanted = (): boolean => !isCancelled && edited.isCurrent();

  async function run(): Promise<void> {
    // The last key may not have been saved yet.
    await app.client.queue.idle();
    const syntax = isWanted() && (await jobs.run(TITLE, job('checkConfigSyntax'), savedOf(edited)));
    if (!syntax) return;
    report(syntax);
    // A text whose pairs are out of step would give an error for each key that it loses.
    if (syntax.some(isError)) return;
    await new Promise((resolve) => setTimeout(resolve, LEVELS_DELAY_MS));
    const levels = isWanted() ? await checkLevels(edited, jobs) : undefined;
    // Marking the same problems again would close a tooltip under the mouse.
    if (!isCancelled && levels?.length) report([...syntax, ...levels]);
  }

  void app.attempt('The config could not be checked', run);
  return () => {
    isCancelled = true;
    jobs.drop();
  };
}
