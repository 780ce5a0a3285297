import { GAMES } from '../games';
import type { Workspace } from '../state/workspace.svelte';

/** Long enough for the tree to be shown first. */
const DELAY_MS = 1000;

/** Loads the code of the editors that are likely to be opened. Returns a function that cancels this. */
export function preloadEditors(workspace: Workspace): () => void {
  const timer = setTimeout(() => {
    const likely = GAMES.flatMap(({ editors }) => editors).filter(({ isLikely }) => isLikely?.(workspace));
    // Most editors are built on CodeView. One that does not load says so when it is opened.
    void Promise.allSettled([import('./text/CodeView.svelte'), ...likely.map((editor) => editor.load())]);
  }, DELAY_MS);
  return () => clearTimeout(timer);
}
