import type { Component } from 'svelte';
import type { FileInfo } from '../../core/api';
import type { Tab } from '../state/tabs.svelte';
import type { Workspace } from '../state/workspace.svelte';

export interface EditorProps {
  tab: Tab;
  info: FileInfo;
  /** Replaces the editor with a message that says why the file cannot be shown. */
  onfail: (thrown: unknown) => void;
}

export interface Editor {
  /** Formats refer to the editor by this id, and projects store it with their tabs. */
  readonly id: string;
  readonly title: string;
  /** The page of the manual that F1 opens, such as `tracks.md` or `app.md#hex`. */
  readonly manual?: string;
  /** Whether the editor can also show a file whose format names another editor. */
  readonly alsoShows?: (info: FileInfo, path: string, workspace: Workspace) => boolean;
  /** Whether the inspector lists the files that refer to the open one. */
  readonly showsUsedBy?: boolean;
  /** Whether the source has files for it, so that its code is worth loading before one is opened. */
  readonly isLikely?: (workspace: Workspace) => boolean;
  load(): Promise<{ default: Component<EditorProps> }>;
}
