// What a game adds to the page. `renderer/games/index.ts` lists them.
import type { Component } from 'svelte';
import type { Command, Menu } from './commands/command';
import type { Editor } from './editors/editor';
import type { Tutorial } from './help/tutorial';
import type { ReviewHooks } from './state/app.svelte';
import type { OpenComparison } from './state/comparison';
import type { OpeningHooks, Workspace } from './state/workspace.svelte';

/** A button of the activity bar, and the component that it shows. */
export interface View {
  /** Projects store this id to remember the open sidebar. */
  readonly id: string;
  readonly command: Command;
  /** The page of the manual that F1 opens from the view, as a link from the manual's contents would give it. */
  readonly manual?: string;
  /** Set for a view that fills the window and needs no open source. `text` goes on its card on the welcome page. */
  readonly page?: { readonly text: string };
  /** Whether the activity bar shows the view for this source. By default it does. */
  isUseful?(workspace: Workspace): boolean;
  badge?(workspace: Workspace): number;
  readonly component: Component | { load(): Promise<{ default: Component }> };
}

export interface ComparisonProps<View> {
  view: View;
  shown: OpenComparison;
  path: string;
}

/** Draws one of the game's own kinds of comparison. */
export interface ComparisonViewer {
  readonly kind: string;
  readonly title: string;
  load(): Promise<{ default: Component<ComparisonProps<never>> }>;
}

/** The page loads these rows when it starts, so editors and other large parts are loaded on demand. */
export interface RendererGame extends OpeningHooks, ReviewHooks {
  /** The id of the game's row in `core`. */
  readonly id: string;
  readonly editors: readonly Editor[];
  readonly views: readonly View[];
  readonly menus: readonly Menu[];
  /** Commands that create a file, for the Edit menu. */
  readonly newCommands?: readonly Command[];
  /** Commands that change the game as a whole, for the Project menu. */
  readonly projectCommands?: readonly Command[];
  /** Commands that open the selected folder, for the Go menu and the inspector. */
  readonly folderCommands?: readonly Command[];
  readonly comparisons?: readonly ComparisonViewer[];
  /** Shown above the editor of every file. */
  readonly notice?: Component<{ path: string }>;
  readonly tutorials: readonly Tutorial[];
}
