// Every editor: the games' own, and those that any game's files may need.
import type { FileInfo } from '../../core/api';
import { LIMITS } from '../../core/limits';
import type { Editor } from '../editors/editor';
import { GAMES } from '../games';
import { GALLERY } from '../state/tabs.svelte';
import type { Workspace } from '../state/workspace.svelte';

export const FOLDER_INFO: FileInfo = {
  format: 'folder',
  title: 'Folder',
  editor: GALLERY,
  size: 0,
  facts: {},
};

const hex: Editor = {
  id: 'hex',
  title: 'Hex',
  manual: 'app.md#hex',
  alsoShows: (info) => info !== FOLDER_INFO,
  load: () => import('../editors/hex/HexView.svelte'),
};

export const editorNamed = (id: string): Editor | undefined => EDITORS.find((editor) => editor.id === id);

const EDITORS: readonly Editor[] = [
  ...GAMES.flatMap(({ editors }) => editors),
  {
    id: 'picture',
    title: 'Picture',
    manual: 'racers-files.md#pictures',
    showsUsedBy: true,
    load: () => import('../editors/picture/PictureEditor.svelte'),
  },
  {
    id: 'sound',
    title: 'Sound',
    manual: 'racers-files.md#sound',
    showsUsedBy: true,
    load: () => import('../editors/sound/SoundEditor.svelte'),
  },
  {
    id: GALLERY,
    title: 'Pictures',
    manual: 'racers-files.md#pictures',
    load: () => import('../editors/picture/Gallery.svelte'),
  },
  {
    id: 'text',
    title: 'Text',
    manual: 'app.md#editing',
    // Typing into a known binary format could only damage the file.
    alsoShows: ({ size, editor, isText }) =>
      size <= LIMITS.textBytes && (isText === true || editor === hex.id),
    load: () => import('../editors/text/CodeView.svelte'),
  },
  hex,
];

export const editorsFor = (info: FileInfo, path: string, workspace: Workspace): Editor[] =>
  EDITORS.filter(({ id, alsoShows }) => id === info.editor || alsoShows?.(info, path, workspace));

export const chooseEditor = (editors: readonly Editor[], wanted: string, info: FileInfo): Editor =>
  editors.find(({ id }) => id === wanted) ?? editors.find(({ id }) => id === info.editor) ?? hex;
