import { ListMinus, ListPlus } from '@lucide/svelte';
import { editorCommands, type Menu } from '../../../commands/command';
import { SessionKey } from '../../../state/editor-handle';

interface StringsSession {
  readonly count: number;
  readonly isLocked: boolean;
  readonly isDamaged: boolean;
  /** The other languages that have this table. */
  readonly languages: readonly { readonly title: string; readonly path: string }[];
  add(): unknown;
  removeLast(): unknown;
  keepReadable(): unknown;
  toggleLanguage(path: string): unknown;
}

export const STRINGS = new SessionKey<StringsSession>('strings');
const onStrings = editorCommands(STRINGS);

export const ROW_COMMANDS = [
  onStrings(
    'add',
    { title: 'Add a string at the end', icon: ListPlus },
    (session) => session.add(),
    ({ isLocked }) => !isLocked,
  ),
  onStrings(
    'remove',
    { title: 'Remove the last string', icon: ListMinus },
    (session) => session.removeLast(),
    ({ isLocked, count }) => !isLocked && count > 0,
  ),
];

const toggleLanguage = onStrings(
  'language',
  { title: 'Show or hide a language…' },
  (session, { dialogs }) => {
    const choices = session.languages.map(({ title, path }) => ({
      label: title,
      run: () => session.toggleLanguage(path),
    }));
    dialogs.show({ kind: 'choice', title: 'Show or hide which language?', choices });
  },
  ({ languages }) => languages.length,
);

const keepReadable = onStrings(
  'keep-readable',
  { title: 'Keep the readable part' },
  (session) => session.keepReadable(),
  ({ isDamaged }) => isDamaged,
);

export const STRINGS_MENU: Menu = {
  title: 'Strings',
  session: STRINGS,
  sections: [ROW_COMMANDS, [toggleLanguage], [keepReadable]],
};
