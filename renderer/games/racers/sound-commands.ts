import { editorCommands, type Menu } from '../../commands/command';
import { SessionKey } from '../../state/editor-handle';

export const SOUND_LIST = new SessionKey<{ editAsText(): void }>('sound-list');

export const editList = editorCommands(SOUND_LIST)(
  'edit',
  { title: 'Edit the list of sounds', shortTitle: 'Edit the list' },
  (list) => list.editAsText(),
);

export const SOUNDS_MENU: Menu = { title: 'Sounds', session: SOUND_LIST, sections: [[editList]] };
