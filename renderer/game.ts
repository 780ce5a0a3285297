// What a game adds to the page. `renderer/games/index.ts` lists them.
import type { Component } from 'svelte';
import type { Command, Menu } from './commands/command';
import type { Editor } from './editors/editor';
import type { Shown } from './state/comparison';
import type { DemoTask, OpeningHooks, Workspace } from './state/workspace.svelte';

/** A button of the activity bar, and what it shows. */
export interface View {
  /** Projects store it, as the sidebar that was on show. */
  readonly id: string;
  readonly command: Command;
  /** It fills the window, and needs no open source. The text is that of its card on the welcome page. */
  readonly page?: { readonly text: string };
  /** Without this, every source has a use for it. */
  isUseful?(workspace: Workspace): boolean;
  badge?(workspace: Workspace): number;
  readonly component: Component | { load(): Promise<{ default: Component }> };
}

export interface ComparisonProps<View> {
  view: View;
  shown: Shown;
  path: string;
}

/** Draws one of the game's own kinds of comparison. */
export interface ComparisonViewer {
  readonly kind: string;
  readonly title: string;
  load(): Promise<{ default: Component<ComparisonProps<never>> }>;
}

/** The page loads these rows when it starts, so editors and other large parts are loaded on demand. */
export interface RendererGame extends OpeningHooks {
  /** That of its row in `core`. */
  readonly id: string;
  readonly editors: readonly Editor[];
  readonly views: readonly View[];
  readonly menus: readonly Menu[];
  /** Those that make a new file, for the Edit menu. */
  readonly newCommands?: readonly Command[];
  /** Those that open the selected folder, for the Go menu and the inspector. */
  readonly folderCommands?: readonly Command[];
  readonly comparisons?: readonly ComparisonViewer[];
  /** Shown over the editor of any file. */
  readonly notice?: Component<{ path: string }>;
  /** A short task on the demo's files. */
  readonly demoTask?: DemoTask;
}
