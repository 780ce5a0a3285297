// Reads and writes the project's files, for work that has no editor open.
import type { Files } from '../../core/files';
import type { FilesEdit } from '../../core/formats/loader';
import { joinPath } from '../../core/paths';
import { refuseAll, valueOrProblems } from '../../core/problem';
import { edit } from './edit';
import type { App } from '../state/app.svelte';
import { SourceFiles } from '../state/source-files';
import type { Workspace } from '../state/workspace.svelte';

/** Does some work on the source as it is once every edit is in. It is refused only when it has had all its files. */
export async function withSource<T>(app: App, workspace: Workspace, work: (files: Files) => T): Promise<T> {
  await app.waitForEdits();
  const { value, problems } = await new SourceFiles(app.client, workspace.tree).run((files) =>
    valueOrProblems(() => ({ result: work(files) })),
  );
  refuseAll(problems);
  return value?.result as T;
}

/** The paths are relative to `folder`. */
export function record(app: App, { label, files }: FilesEdit, folder = ''): Promise<unknown> {
  return edit(app, {
    kind: 'put',
    label,
    files: Array.from(files, ([path, bytes]) => ({
      path: joinPath(folder, path),
      bytes: bytes ?? undefined,
    })),
  });
}
