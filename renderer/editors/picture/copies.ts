// Games keep copies of one picture in many folders. These find the copies of a changed picture, and replace them.
import { sameBytes } from '../../../core/binary/byte-source';
import { foldCase, isInside, nameOf } from '../../../core/paths';
import { archiveAround } from '../../../core/source/explorer';
import { plural } from '../../../core/units';
import { edit } from '../../commands/edit';
import type { App } from '../../state/app.svelte';
import type { Workspace } from '../../state/workspace.svelte';

export function copiesOf(workspace: Workspace, path: string): string[] {
  if (workspace.marks.changes.get(path)?.kind !== 'modified') return [];
  const [name, archive] = [foldCase(nameOf(path)), archiveAround(workspace.tree, path) ?? ''];
  const top = isInside(path, archive) ? archive : '';
  const isCopy = (other: string): boolean =>
    other !== path && isInside(other, top) && foldCase(nameOf(other)) === name;
  return workspace.tree.files.map((file) => file.path).filter(isCopy);
}

/** Gives the copies that differ from the picture. */
export async function findStale(app: App, path: string, copies: readonly string[]): Promise<string[]> {
  if (copies.length === 0) return [];
  const [own, ...others] = await Promise.all([path, ...copies].map((each) => app.client.readQueued(each)));
  return copies.filter((_, index) => own && others[index] && !sameBytes(own, others[index]));
}

export async function replaceCopies(app: App, path: string): Promise<void> {
  const { workspace } = app;
  if (!workspace) return;
  const [paths, name] = [await findStale(app, path, copiesOf(workspace, path)), nameOf(path)];
  if (paths.length === 0) {
    app.toasts.show({ text: `No other file called ${name} differs from this one.` });
    return;
  }
  const title = `Replace ${plural(paths.length, 'other copy', 'other copies')} of ${name}?`;
  const text = 'They have the same name, but may have been other pictures. Undo puts them all back.';
  const files = paths.map((each) => workspace.shortPath(each));
  if (!(await app.dialogs.ask({ title, text, files, action: 'Replace' }))) return;
  const bytes = await app.client.readQueued(path);
  await edit(app, {
    kind: 'put',
    label: `Replace the copies of ${name}`,
    files: paths.map((each) => ({ path: each, bytes })),
  });
}
