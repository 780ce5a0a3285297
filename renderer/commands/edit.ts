// Commands that change files. Each is one step in the project, and none writes to the game.
import {
  ExternalLink,
  FilePlus,
  FileUp,
  FolderInput,
  FolderPlus,
  FolderTree,
  FolderUp,
  Pencil,
  Redo2,
  RotateCcw,
  Trash,
  Undo2,
} from '@lucide/svelte';
import type { EditOutcome, EditRequest } from '../../core/api';
import { pastTense } from '../../core/history/history';
import { findByPath, isAtOrInside, joinPath, nameOf } from '../../core/paths';
import type { Problem } from '../../core/problem';
import type { Drop } from '../host/drops';
import type { App } from '../state/app.svelte';
import type { Choice } from '../state/dialogs.svelte';
import type { Workspace } from '../state/workspace.svelte';
import { type Command, execute, onSource } from './command';

export const NOT_ADDED = 'Nothing was added';
export const NOT_MOVED = 'Nothing was moved';
const NOT_DELETED = 'Nothing was deleted';
export const NOT_REVERTED = 'Nothing was reverted';

const hasFolders = ({ source }: Workspace): boolean => source.hasFolders;
export const canRearrange = ({ source, selectedPaths }: Workspace): boolean =>
  source.hasFolders && selectedPaths.length > 0 && !selectedPaths.includes(source.root);

/** Shows a toast about the latest step, with a button that follows on from it. */
function offerNext(app: App, text: string, action: Choice): void {
  // The toast disappears at the next step, so that its button never acts on the wrong one.
  const step = app.workspace?.source.undo;
  app.toasts.show({ text, action, isRelevant: () => app.workspace?.source.undo === step });
}

/** `label` is that of the step, such as "Replace CLAY.BMP". */
export const offerUndo = (app: App, label: string): void =>
  offerNext(app, pastTense(label), { label: 'Undo', run: () => execute(app, undo) });

/** The button for a problem that deleting some files would solve. */
export function deletionChoices(app: App, { fix }: Problem): Choice[] {
  if (!fix || !('deletes' in fix)) return [];
  const run = () => app.attempt(NOT_DELETED, () => edit(app, { kind: 'delete', paths: [...fix.deletes] }));
  return [{ label: fix.label, run }];
}

export async function edit(app: App, request: EditRequest): Promise<EditOutcome> {
  const outcome = await app.client.enqueue('edit', request);
  await app.waitForEvents();
  const { workspace } = app;
  // An added folder is not selected, or the next one would be added inside it.
  const isAddedFolder = request.kind === 'add' && !outcome.results.every((path) => workspace?.isFile(path));
  if (isAddedFolder) workspace?.explorer.expandTo(outcome.results);
  else if (outcome.results.length > 0) workspace?.explorer.reveal(outcome.results);
  const [first, ...others] = outcome.notes;
  const [remedy] = first && others.length === 0 ? deletionChoices(app, first) : [];
  if (remedy) offerNext(app, `${pastTense(outcome.summary)}. ${first?.message ?? ''}`, remedy);
  else if (!outcome.didChange) app.notify(outcome);
  else if (outcome.notes.length > 0) app.notify({ ...outcome, summary: pastTense(outcome.summary) });
  else offerUndo(app, outcome.summary);
  return outcome;
}

/** Points the tabs, and what was copied, at the moved files. `destinationOf` may ignore letter case, which an archive can change. */
function followMoves(app: App, paths: readonly string[], destinationOf: (path: string) => string): void {
  if (!app.workspace) return;
  const { tabs, tree, clipboard } = app.workspace;
  const find = (moved: string): string | undefined => findByPath(tree.entries, moved)?.path;
  for (const path of paths) tabs.follow(path, destinationOf(path), find);
  // The old path stays, since undo may bring the file back there.
  const arrivals = clipboard?.paths.flatMap((copied) => {
    const top = paths.find((path) => isAtOrInside(copied, path));
    return top === undefined ? [] : (find(destinationOf(top) + copied.slice(top.length)) ?? []);
  });
  if (clipboard && arrivals)
    app.workspace.clipboard = { ...clipboard, paths: [...clipboard.paths, ...arrivals] };
}

export async function moveInto(app: App, paths: string[], folder: string): Promise<void> {
  await edit(app, { kind: 'move', paths, folder });
  followMoves(app, paths, (path) => joinPath(folder, nameOf(path)));
}

export async function renameTo(app: App, path: string, name: string): Promise<void> {
  const [renamed = path] = (await edit(app, { kind: 'rename', path, name })).results;
  followMoves(app, [path], () => renamed);
}

export function addDropped(app: App, folder: string, drop: Drop): Promise<EditOutcome> {
  if ('paths' in drop) return edit(app, { kind: 'add', folder, from: drop.paths });
  return edit(app, { kind: 'upload', folder, files: drop.uploads });
}

function historyCommand(
  direction: 'undo' | 'redo',
  details: Pick<Command, 'title' | 'icon' | 'keys'>,
): Command {
  return onSource({
    ...details,
    repeats: true,
    id: direction,
    when: ({ source }) => source[direction] !== undefined,
    async run(workspace, app) {
      if (direction === 'undo' && workspace.editor?.undoUnfinished?.()) return;
      await app.slowEdits.idle();
      const { summary, results } = await app.client.enqueue(direction, {});
      await app.waitForEvents();
      if (results.length === 1 && results[0] === workspace.tabs.active?.path) return;
      if (results.length > 0) workspace.explorer.reveal(results);
      app.toasts.show({ text: summary });
    },
  });
}

export const undo = historyCommand('undo', { title: 'Undo', icon: Undo2, keys: ['$mod+Z'] });
export const redo = historyCommand('redo', { title: 'Redo', icon: Redo2, keys: ['$mod+Shift+Z', '$mod+Y'] });

function createCommand(what: 'file' | 'folder', icon: Command['icon']): Command {
  return onSource({
    id: `new-${what}`,
    title: `New ${what}…`,
    icon,
    when: hasFolders,
    run(workspace, app) {
      const folder = workspace.targetFolder;
      async function submit(name: string): Promise<void> {
        const [path] = (await edit(app, { kind: 'create', folder, name, what })).results;
        if (what === 'file' && path !== undefined) workspace.openFile(path);
      }
      const title = `New ${what} in ${nameOf(folder) || workspace.source.title}`;
      app.dialogs.prompt({ title, label: 'Name', action: 'Create', submit });
    },
  });
}

export const newFile = createCommand('file', FilePlus);
export const newFolder = createCommand('folder', FolderPlus);

function addCommand(id: string, what: string, icon: Command['icon']): Command {
  return onSource({
    id: `add-${id}`,
    title: `Add ${what}…`,
    icon,
    failure: NOT_ADDED,
    when: hasFolders,
    async run({ targetFolder: folder, source }, app) {
      const title = `Add ${what} to ${nameOf(folder) || source.title}`;
      const from = await app.pick({ title, action: 'Add', mode: id === 'files' ? 'files' : 'folder' });
      if (from.length > 0) await edit(app, { kind: 'add', folder, from, contentsOnly: id === 'contents' });
    },
  });
}

export const addFiles = addCommand('files', 'files', FileUp);
export const addFolder = addCommand('folder', 'a folder', FolderUp);
/** Adds a mod whose folders mirror those of the archive. */
export const addContents = addCommand('contents', "a mod folder's contents", FolderTree);

export const editOutside = onSource({
  id: 'edit-outside',
  title: 'Edit in another program',
  icon: ExternalLink,
  failure: 'No other program was started',
  when: ({ single }) => single?.kind === 'file',
  run: async (workspace, app) =>
    app.notify(await app.client.enqueue('editOutside', { path: workspace.selectedPaths[0] ?? '' })),
});

export const rename = onSource({
  id: 'rename',
  title: 'Rename…',
  icon: Pencil,
  keys: ['F2'],
  when: (workspace) => canRearrange(workspace) && workspace.single !== undefined,
  run(workspace, app) {
    const [path = ''] = workspace.selectedPaths;
    const submit = (name: string): Promise<void> => renameTo(app, path, name);
    const initial = nameOf(path);
    app.dialogs.prompt({ title: `Rename ${initial}`, label: 'Name', action: 'Rename', initial, submit });
  },
});

export const move = onSource({
  id: 'move',
  title: 'Move to…',
  icon: FolderInput,
  when: canRearrange,
  run(workspace, app) {
    const paths = workspace.selectedPaths;
    const { root, entries } = workspace.tree;
    const folders = entries.filter(
      ({ kind, path }) => kind !== 'file' && path !== root && !paths.some((top) => isAtOrInside(path, top)),
    );
    const choices = [root, ...folders.map(({ path }) => path)].map((folder) => ({
      label: workspace.shortPath(folder) || workspace.source.title,
      run: () => app.attempt(NOT_MOVED, () => moveInto(app, paths, folder)),
    }));
    app.dialogs.show({ kind: 'choice', title: 'Move to which folder?', choices });
  },
});

export const remove = onSource({
  id: 'delete',
  title: 'Delete',
  icon: Trash,
  keys: ['Delete', '$mod+Backspace'],
  scope: 'files',
  failure: NOT_DELETED,
  when: canRearrange,
  run: (workspace, app) => edit(app, { kind: 'delete', paths: workspace.selectedPaths }),
});

export const revert = onSource({
  id: 'revert',
  title: 'Revert to original',
  icon: RotateCcw,
  failure: NOT_REVERTED,
  when: ({ selected, marks }) =>
    selected.some(({ path }) => marks.changes.has(path) || marks.folders.has(path)),
  run: (workspace, app) => edit(app, { kind: 'revert', paths: workspace.selectedPaths }),
});

export const revertAll = onSource({
  id: 'revert-all',
  title: 'Revert all changes',
  icon: RotateCcw,
  failure: NOT_REVERTED,
  when: ({ source }) => source.changes.some(({ kind }) => kind !== 'reverted'),
  run: (_workspace, app) => edit(app, { kind: 'revert', paths: [''] }),
});
