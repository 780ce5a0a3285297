import { SessionKey } from '../../../state/editor-handle';

/** What the mission tree tells the commands. Its id is that of the editor too. */
export const TREE = new SessionKey<{ readonly selectedName: string | undefined }>('mission-tree');
