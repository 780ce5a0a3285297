import type { Component } from 'svelte';
import type { FileInfo } from '../../core/api';
import type { Format } from '../../core/registry/formats';
import { LIMITS } from '../../core/limits';
import type { Tab } from '../state/tabs.svelte';

export interface EditorProps {
  tab: Tab;
  info: FileInfo;
  /** Hands over the tab to say why the file cannot be shown. */
  onfail: (thrown: unknown) => void;
}

export interface Editor {
  readonly id: string;
  readonly title: string;
  readonly isForFolders?: boolean;
  /** `isInTrack` says that the file lies in a track's folder. */
  accepts(info: FileInfo, isInTrack: boolean): boolean;
  load(): Promise<{ default: Component<EditorProps> }>;
}

export const FOLDER_INFO: FileInfo = {
  format: 'folder',
  title: 'Folder',
  editor: 'gallery',
  size: 0,
  facts: {},
};

/** Typing into the bytes of any other kind could only damage it. */
const MAY_BE_TEXT = ['text', 'script', 'scenario', 'sound-list', 'replay', 'hex'];

const hex: Editor = {
  id: 'hex',
  title: 'Hex',
  accepts: ({ format }) => format !== FOLDER_INFO.format,
  load: () => import('./hex/HexView.svelte'),
};

/** The editor of the formats that ask for it. */
const ownEditor = (id: Format['editor'], title: string, load: Editor['load']): Editor => ({
  id,
  title,
  accepts: ({ editor }) => editor === id,
  load,
});

/** A new editor is a folder, and a row here. */
export const EDITORS: readonly Editor[] = [
  ownEditor('script', 'Script', () => import('../games/raiders/script/ScriptEditor.svelte')),
  ownEditor('scenario', 'Scenario', () => import('../games/raiders/script/ScenarioEditor.svelte')),
  {
    id: 'track',
    title: 'Track',
    accepts: ({ editor }, isInTrack) => editor === 'track' || (isInTrack && editor !== FOLDER_INFO.editor),
    load: () => import('../games/racers/track/TrackEditor.svelte'),
  },
  {
    id: 'tokens',
    title: 'Tokens',
    accepts: ({ editor }) => editor === 'tokens' || editor === 'track',
    load: () => import('../games/racers/tokens/TokenEditor.svelte'),
  },
  {
    id: 'navmesh',
    title: 'Navmesh',
    accepts: ({ editor, format }) => editor === 'navmesh' || format === 'bf2-world',
    load: () => import('../games/battlefield/navmesh/NavmeshEditor.svelte'),
  },
  ownEditor('replay', 'Replay', () => import('../games/rivals/replay/ReplayEditor.svelte')),
  ownEditor('picture', 'Picture', () => import('./picture/PictureEditor.svelte')),
  ownEditor('strings', 'Strings', () => import('../games/racers/strings/StringsEditor.svelte')),
  ownEditor('sound', 'Sound', () => import('./sound/SoundEditor.svelte')),
  ownEditor('sound-list', 'Sounds', () => import('../games/racers/SoundList.svelte')),
  {
    id: 'gallery',
    title: 'Pictures',
    isForFolders: true,
    accepts: ({ format }) => format === FOLDER_INFO.format,
    load: () => import('./picture/Gallery.svelte'),
  },
  {
    id: 'text',
    title: 'Text',
    accepts: ({ size, editor, format }) =>
      size <= LIMITS.textBytes &&
      (MAY_BE_TEXT.includes(editor) || format === 'obj' || format === 'navmesh-dump'),
    load: () => import('./text/TextEditor.svelte'),
  },
  hex,
];

export const showsFolder = ({ editor }: Pick<Tab, 'editor'>): boolean =>
  EDITORS.some(({ id, isForFolders }) => isForFolders && id === editor);

export function editorFor(wanted: string, info: FileInfo, isInTrack: boolean): Editor {
  const able = EDITORS.filter((editor) => editor.accepts(info, isInTrack));
  return able.find(({ id }) => id === wanted) ?? able.find(({ id }) => id === info.editor) ?? hex;
}
