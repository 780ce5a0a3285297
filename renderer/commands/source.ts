// Commands that open a source or write to disk.
import {
  ArchiveArrowUp,
  Check,
  Download,
  FileArchive,
  FileOutput,
  FolderOpen,
  FolderOutput,
  Package,
  ShieldCheck,
  Sparkles,
} from '@lucide/svelte';
import { extensionOf, nameOf, withoutFolders } from '../../core/paths';
import { refuseAll } from '../../core/problem';
import {
  ARCHIVE_FORMATS,
  archiveFormatNamed,
  defaultExtensionOf,
  WRITABLE_EXTENSIONS,
} from '../../core/registry/archives';
import { plural } from '../../core/units';
import { hasFiles, type Drop, readDrop } from '../host/drops';
import type { App } from '../state/app.svelte';
import { type Command, onSource } from './command';
import { deletionChoices } from './edit';
import { writeOrAskToOverwrite, pickTarget, displayPath } from './save-dialogs';

const READABLE = [...new Set(ARCHIVE_FORMATS.flatMap(({ extensions }) => extensions))];
export const NOT_OPENED = 'That could not be opened';

const stemOf = (path: string): string => withoutFolders(path).replace(/(?<=.)\.[^.]*$/, '');

export async function openPath(app: App, from: string | undefined): Promise<void> {
  if (from !== undefined) await app.client.enqueue('open', { from });
}

/** Takes over a drop event if it carries files, and passes them to `use`. */
export function acceptDrop(app: App, event: DragEvent, failure: string, use: (drop: Drop) => unknown): void {
  const { dataTransfer } = event;
  if (!dataTransfer || !hasFiles(event)) return;
  event.preventDefault();
  void app.attempt(failure, async () => use(await readDrop(app.host, dataTransfer)));
}

export async function openDropped(app: App, drop: Drop): Promise<void> {
  if ('paths' in drop) return openPath(app, drop.paths[0]);
  const [first] = drop.uploads;
  if (first?.bytes) await app.client.enqueue('openUpload', { name: first.path, bytes: first.bytes });
  const what = first?.bytes ? 'This is a copy' : 'A dropped folder cannot be opened';
  const text = `${what}: a browser does not reveal where dropped files are. To work on the real one, use the File menu.`;
  await app.dialogs.ask({ title: 'Dropped into a browser', text });
}

async function extractTo(app: App, paths: string[], to: string, convert: boolean): Promise<void> {
  await app.client.queue.idle();
  const outcome = await writeOrAskToOverwrite(app, to, (overwrite) =>
    app.client.call('extract', { paths, to, overwrite, convert }),
  );
  if (outcome) app.notify(outcome);
}

/** Extracts an archive into a new subfolder, so that its files do not clutter the chosen folder. */
async function extractWhole(app: App, archive: string, convert = false): Promise<void> {
  const name = stemOf(archive) === nameOf(archive) ? `${nameOf(archive)} files` : stemOf(archive);
  const title = `Choose where the folder ${name} goes`;
  const folder = await app.pickOne('folder', title, 'Extract here', { mayBeNew: true });
  if (folder === undefined) return;
  const separator = folder.includes('\\') ? '\\' : '/';
  const to = folder.endsWith(separator) ? folder + name : folder + separator + name;
  await extractTo(app, [archive], to, convert);
}

export async function extractPaths(app: App, paths: string[], convert: boolean): Promise<void> {
  const [first = '', ...others] = paths;
  if (others.length === 0 && app.workspace?.tree.byPath.get(first)?.kind === 'archive')
    return extractWhole(app, first, convert);
  const to = await app.pickOne('folder', 'Choose where to extract', 'Extract here', { mayBeNew: true });
  if (to !== undefined) await extractTo(app, paths, to, convert);
}

export const openArchive: Command = {
  id: 'open-archive',
  title: 'Open archive or file…',
  icon: FileArchive,
  keys: ['$mod+O'],
  failure: NOT_OPENED,
  async run(app) {
    const extensions = [...READABLE, 'brickyard'];
    await openPath(app, await app.pickOne('file', 'Open an archive or file', 'Open', { extensions }));
  },
};

export const openFolder: Command = {
  id: 'open-folder',
  title: 'Open folder…',
  icon: FolderOpen,
  keys: ['$mod+Shift+O'],
  failure: NOT_OPENED,
  run: async (app) => openPath(app, await app.pickOne('folder', 'Open a game or any folder', 'Open folder')),
};

export const openDemo: Command = {
  id: 'open-demo',
  title: 'Try the demo',
  icon: Sparkles,
  failure: NOT_OPENED,
  async run(app) {
    const wasOpen = app.workspace?.source.isDemo;
    await app.client.enqueue('openDemo', {});
    if (wasOpen) app.toasts.show({ text: 'The demo is open already.' });
  },
};

export const closeSource = onSource({
  id: 'close-source',
  title: 'Close and go to Welcome',
  run: (_workspace, app) => app.client.enqueue('close', {}),
});

export const NOT_APPLIED = 'Nothing was applied. Your edits are safe in the project.';

const APPLY_QUESTION = {
  title: 'Apply your changes?',
  text: 'The original is kept, and Restore puts it back.',
  action: 'Apply',
};

const APPLY_ANYWAY_QUESTION = {
  title: 'Apply with these problems?',
  text: 'The original does not have them. The original is kept either way, and Restore puts it back.',
  action: 'Apply anyway',
};

/** Returns false if the user cancelled. */
export async function applyChanges(app: App): Promise<boolean> {
  await app.slowEdits.idle();
  const problems = await app.client.enqueue('review', {});
  refuseAll(problems.filter(({ stopsApply }) => stopsApply));
  const offers = problems.flatMap((problem) =>
    app.games.flatMap((game) => game.choicesFor?.(problem, app) ?? []),
  );
  const choices = [
    ...problems.flatMap((problem) => deletionChoices(app, problem)),
    ...(await Promise.all(offers)).flat(),
  ];
  const isAllWell = problems.every(({ severity }) => severity === 'note');
  const question = { ...(isAllWell ? APPLY_QUESTION : APPLY_ANYWAY_QUESTION), problems, choices };
  if (problems.length > 0 && !(await app.dialogs.ask(question))) return false;
  app.notify(await app.client.enqueue('apply', {}));
  return true;
}

export const apply = onSource({
  id: 'apply',
  title: 'Apply',
  icon: Check,
  keys: ['$mod+S'],
  failure: NOT_APPLIED,
  run: (_workspace, app) => applyChanges(app),
});

export const restore = onSource({
  id: 'restore',
  title: 'Restore original',
  icon: ArchiveArrowUp,
  failure: 'Nothing was restored',
  when: ({ source }) => source.canRestore,
  async run({ source }, app) {
    const { removed, changedOutside } = await app.client.enqueue('previewRestore', {});
    const files = [
      ...changedOutside.map((path) => `${displayPath(source.folder, path)} (changed by another program)`),
      ...removed.toSorted().map((path) => displayPath(source.folder, path)),
    ];
    const what = [
      ...(changedOutside.length > 0 ? [`replace ${plural(changedOutside.length, 'file')}`] : []),
      ...(removed.length > 0 ? [`remove ${plural(removed.length, 'added file')}`] : []),
    ];
    const question = {
      title: `Restore the original, and ${what.join(' and ')}?`,
      text: "A copy of each is kept in the game's .brickyard folder, and your edits stay in the project.",
      files,
      action: 'Restore',
    };
    if (files.length === 0 || (await app.dialogs.ask(question)))
      app.notify(await app.client.enqueue('restore', {}));
  },
});

export const exportArchive = onSource({
  id: 'export-archive',
  title: 'Export archive as…',
  icon: FileOutput,
  keys: ['$mod+Shift+S'],
  failure: 'Nothing was exported',
  when: ({ targetArchive }) => targetArchive !== undefined,
  async run({ targetArchive: path = '' }, app) {
    const extension = archiveFormatNamed(path)?.build
      ? path.slice(-extensionOf(path).length)
      : defaultExtensionOf();
    const name = `${stemOf(path)}-mod.${extension}`;
    const title = `Export ${nameOf(path)} with your changes`;
    const to = await pickTarget(app, { title, action: 'Export', name }, WRITABLE_EXTENSIONS);
    if (to === undefined) return;
    await app.client.queue.idle();
    app.notify(await app.client.call('exportArchive', { path, to }));
  },
});

export const extractAll = onSource({
  id: 'extract-all',
  title: 'Extract whole archive…',
  icon: FolderOutput,
  failure: 'Nothing was extracted',
  when: ({ targetArchive }) => targetArchive !== undefined,
  run: ({ targetArchive = '' }, app) => extractWhole(app, targetArchive),
});

export const extractSelection = onSource({
  id: 'extract-selection',
  title: 'Extract selected files…',
  icon: FolderOutput,
  keys: ['$mod+E'],
  failure: 'Nothing was extracted',
  when: ({ selected }) => selected.length > 0,
  run: ({ selectedPaths }, app) => extractPaths(app, selectedPaths, false),
});

export const extractConverted = onSource({
  id: 'extract-converted',
  title: 'Extract as text, PNG and WAV…',
  icon: Download,
  failure: 'Nothing was extracted',
  when: ({ selected, targetArchive }) => selected.length > 0 || targetArchive !== undefined,
  run: ({ selectedPaths, targetArchive = '' }, app) =>
    extractPaths(app, selectedPaths.length > 0 ? selectedPaths : [targetArchive], true),
});

export const packFolder: Command = {
  id: 'pack-folder',
  title: 'Pack a folder…',
  icon: Package,
  failure: 'Nothing was packed',
  async run(app) {
    const from = await app.pickOne('folder', 'Choose the folder to pack', 'Pack this folder');
    if (from === undefined) return;
    const title = 'Name the archive: .JAM, .wad or .zip';
    const name = await app.client.call('suggestArchiveName', { from });
    const to = await pickTarget(app, { title, action: 'Pack', name }, WRITABLE_EXTENSIONS);
    if (to !== undefined) app.notify(await app.client.call('pack', { from, to }));
  },
};

export const check = onSource({
  id: 'check',
  title: 'Will the game load this?',
  icon: ShieldCheck,
  failure: 'The check could not finish',
  async run(workspace, app) {
    await app.client.queue.idle();
    app.notify(await app.client.call('check', {}));
    workspace.hiddenPanes.delete('problems');
  },
});
