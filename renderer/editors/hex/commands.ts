import { BetweenHorizontalStart, Copy, TextCursorInput, Trash } from '@lucide/svelte';
import { editorCommands, type Menu } from '../../commands/command';
import { SessionKey } from '../../state/editor-handle';

/** What the commands need of the hex view, whose code is loaded later. */
export interface HexActions {
  readonly isEditable: boolean;
  isInserting: boolean;
  copy(): Promise<void>;
  askToInsert(): void;
  deleteSelection(): void;
}

export const HEX = new SessionKey<HexActions>('hex');

const hexCommand = editorCommands(HEX, 'hex');
const isEditable = (session: HexActions): boolean => session.isEditable;

export const toggleInsert = hexCommand(
  'toggle-insert',
  { title: 'Toggle insert mode', shortTitle: 'Insert mode', icon: TextCursorInput, keys: ['Insert'] },
  (session) => (session.isInserting = !session.isInserting),
  isEditable,
);

export const insertBytes = hexCommand(
  'insert',
  { title: 'Insert bytes…', icon: BetweenHorizontalStart },
  (session) => session.askToInsert(),
  isEditable,
);

export const deleteBytes = hexCommand(
  'delete',
  { title: 'Delete the selected bytes', icon: Trash, keys: ['Delete'], edits: true },
  (session) => session.deleteSelection(),
  isEditable,
);

export const copyBytes = hexCommand(
  'copy',
  { title: 'Copy the selected bytes', icon: Copy, keys: ['$mod+C'], failure: 'Nothing was copied' },
  (session) => session.copy(),
);

export const HEX_MENU: Menu = {
  title: 'Hex',
  session: HEX,
  sections: [[toggleInsert, insertBytes, deleteBytes], [copyBytes]],
};
