// Copy and paste in the file tree. The system's clipboard is left alone, since a file in an archive has no path there.
import { ClipboardPaste, Copy, CopyPlus, Scissors } from '@lucide/svelte';
import { describePaths } from '../../core/edits/plans';
import { parentOf } from '../../core/paths';
import type { Workspace } from '../state/workspace.svelte';
import { type Command, onSource } from './command';
import { canRearrange, edit, moveInto } from './edit';

function takeCommand(verb: 'Copy' | 'Cut', done: string, icon: Command['icon'], key: string): Command {
  return onSource({
    id: `${verb.toLowerCase()}-files`,
    title: `${verb} files`,
    icon,
    keys: [key],
    scope: 'files',
    when: canRearrange,
    run(workspace, app) {
      const paths = workspace.selectedPaths;
      workspace.clipboard = { paths, isCut: verb === 'Cut' };
      app.toasts.show({ text: `${done} ${describePaths(paths)}. Select a folder, and paste.` });
    },
  });
}

export const cutFiles = takeCommand('Cut', 'Cut', Scissors, '$mod+X');
export const copyFiles = takeCommand('Copy', 'Copied', Copy, '$mod+C');

const pathsToPaste = ({ clipboard, tree }: Workspace): string[] =>
  clipboard?.paths.filter((path) => tree.byPath.has(path)) ?? [];

export const pasteFiles = onSource({
  id: 'paste-files',
  title: 'Paste files',
  icon: ClipboardPaste,
  keys: ['$mod+V'],
  scope: 'files',
  failure: 'Nothing was pasted',
  when: (workspace) => pathsToPaste(workspace).length > 0,
  async run(workspace, app) {
    const { clipboard, targetFolder } = workspace;
    const [paths, isCut] = [pathsToPaste(workspace), clipboard?.isCut];
    // Pasting on the folder that was copied makes a copy beside it, and not one inside it.
    const folder = paths.includes(targetFolder) ? parentOf(targetFolder) : targetFolder;
    await (isCut ? moveInto(app, paths, folder) : edit(app, { kind: 'copy', paths, folder }));
    if (isCut) workspace.clipboard = undefined;
  },
});

export const duplicate = onSource({
  id: 'duplicate-files',
  title: 'Duplicate',
  icon: CopyPlus,
  keys: ['$mod+D'],
  scope: 'files',
  failure: 'Nothing was duplicated',
  when: canRearrange,
  run: ({ selectedPaths: paths }, app) => edit(app, { kind: 'copy', paths }),
});
