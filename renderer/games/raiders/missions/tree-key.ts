import { SessionKey } from '../../../state/editor-handle';
import type { TreeSession } from './tree-session.svelte';

/** Its id is that of the editor too. */
export const TREE = new SessionKey<TreeSession>('mission-tree');
