import type { LucideIcon } from '@lucide/svelte';
import type { App } from '../state/app.svelte';
import type { Workspace } from '../state/workspace.svelte';

/** A short task on the demo's files, whose steps are shown one at a time. */
export interface Tutorial {
  readonly title: string;
  readonly icon: LucideIcon;
  /** The file that it opens, or a function that opens its tool. */
  readonly start: string | ((workspace: Workspace, app: App) => unknown);
  readonly steps: readonly string[];
}
