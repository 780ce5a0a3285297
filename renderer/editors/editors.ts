import type { Component } from 'svelte';
import type { FileInfo } from '../../core/api';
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
  accepts(info: FileInfo): boolean;
  load(): Promise<{ default: Component<EditorProps> }>;
}

const hex: Editor = {
  id: 'hex',
  title: 'Hex',
  accepts: () => true,
  load: () => import('./hex/HexView.svelte'),
};

/** A new editor is a folder, and a row here. */
export const EDITORS: readonly Editor[] = [
  {
    id: 'script',
    title: 'Script',
    accepts: ({ editor }) => editor === 'script',
    load: () => import('./script/ScriptEditor.svelte'),
  },
  {
    id: 'text',
    title: 'Text',
    accepts: ({ size }) => size <= LIMITS.textBytes,
    load: () => import('./text/TextEditor.svelte'),
  },
  hex,
];

export function editorFor(wanted: string, info: FileInfo): Editor {
  const able = EDITORS.filter((editor) => editor.accepts(info));
  return able.find(({ id }) => id === wanted) ?? able.find(({ id }) => id === info.editor) ?? hex;
}
