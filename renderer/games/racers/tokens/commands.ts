import { editorCommands, type Menu } from '../../../commands/command';
import { edit } from '../../../commands/edit';
import { type Foldable, foldCommands } from '../../../editors/view-commands';
import { SessionKey } from '../../../state/editor-handle';

interface TokenSession extends Foldable {
  readonly path: string;
  readonly isDraft: boolean;
  readonly isDamaged: boolean;
  keepReadable(): unknown;
}

export const TOKENS = new SessionKey<TokenSession>('tokens');
const onTokens = editorCommands(TOKENS);

export const FOLD_COMMANDS = foldCommands(onTokens);

export const discardDraft = onTokens(
  'discard-draft',
  { title: 'Discard draft', failure: 'Nothing was changed' },
  ({ path }, app) => edit(app, { kind: 'discardDraft', path }),
  ({ isDraft }) => isDraft,
);

const keepReadable = onTokens(
  'keep-readable',
  { title: 'Keep the readable part' },
  (session) => session.keepReadable(),
  ({ isDamaged }) => isDamaged,
);

export const TOKENS_MENU: Menu = {
  title: 'Tokens',
  session: TOKENS,
  sections: [FOLD_COMMANDS, [discardDraft, keepReadable]],
};
