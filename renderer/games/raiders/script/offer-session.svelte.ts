// Parts of the script editor come and go, and each offers its own session to the commands while it is shown.
import { untrack } from 'svelte';
import type { SessionKey } from '../../../state/editor-handle';

export type Sessions = Map<SessionKey<unknown>, unknown>;

export function offerSession(sessions: () => Sessions, [key, session]: [SessionKey<unknown>, unknown]): void {
  $effect(() => {
    const all = sessions();
    untrack(() => all.set(key, session));
    // A map that takes the place of another may have been made before the other is destroyed.
    return () => all.get(key) === session && all.delete(key);
  });
}
