import type { Component } from 'svelte';
import type { FileInfo } from '../../core/api';
import type { Tab } from '../state/tabs.svelte';
import type { Workspace } from '../state/workspace.svelte';

export interface EditorProps {
  tab: Tab;
  info: FileInfo;
  /** Hands over the tab to say why the file cannot be shown. */
  onfail: (thrown: unknown) => void;
}

export interface Editor {
  /** Formats name it by this, and projects store it with their tabs. */
  readonly id: string;
  readonly title: string;
  /** Which files it can show, beyond those whose format names it. */
  readonly alsoShows?: (info: FileInfo, path: string, workspace: Workspace) => boolean;
  /** Other files name its files, so the inspector lists those. */
  readonly showsUsedBy?: boolean;
  load(): Promise<{ default: Component<EditorProps> }>;
}
