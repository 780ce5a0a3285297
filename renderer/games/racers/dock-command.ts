// The command that hides and shows the panel under a track's map or a design's.
import { ChevronDown, ChevronUp } from '@lucide/svelte';
import { type Command, editorCommands } from '../../commands/command';
import type { SessionKey } from '../../state/editor-handle';

export const dockCommand = <Session>(
  key: SessionKey<Session>,
  toggle: (session: Session) => unknown,
): Command => editorCommands(key)('toggle-dock', { title: 'Toggle the panel below the map' }, toggle);

/** Its button says which of the two a click will do. */
export const asDockButton = (command: Command, isOpen: boolean): Command => ({
  ...command,
  title: isOpen ? 'Hide the panel' : 'Show the panel',
  icon: isOpen ? ChevronDown : ChevronUp,
});
