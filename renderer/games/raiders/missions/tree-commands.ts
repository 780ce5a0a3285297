// The mission tree's commands. Its code loads on demand, so these only call methods of its session.
import type { LevelEntry } from '../../../../core/games/raiders/game';
import { type Details, editorCommands, type Menu } from '../../../commands/command';
import { switchCommands } from '../../../commands/switch-commands';
import type { App } from '../../../state/app.svelte';
import { TREE } from './tree-key';
import type { TreeSession } from './tree-session.svelte';

const onLevel = (
  id: string,
  details: Details,
  run: (session: TreeSession, level: LevelEntry, app: App) => unknown,
  when?: (session: TreeSession) => boolean,
) =>
  editorCommands(TREE)(
    id,
    details,
    (session, app) => session.selected && run(session, session.selected, app),
    (session) => session.selected !== undefined && (when?.(session) ?? true),
  );

function choose(
  { dialogs }: App,
  title: string,
  levels: readonly LevelEntry[],
  use: (name: string) => void,
): void {
  const choices = levels.map(({ title: label, name }) => ({ label, detail: name, run: () => use(name) }));
  dialogs.show({ kind: 'choice', title, choices });
}

const SCREENS = [
  ['missions', 'Missions screen'],
  ['training', 'Training screen'],
] as const;

export const SCREEN_COMMANDS = switchCommands(
  TREE,
  'screen',
  SCREENS.map(([screen, label]) => [screen, label, `Show the ${label.toLowerCase()}`] as const),
  (session, screen) => session.showScreen(screen),
);

export const openLevel = onLevel('open', { title: 'Open the level' }, (session, { name }) =>
  session.open(name),
);

export const linkTo = onLevel(
  'link',
  { title: 'Link the level to…', shortTitle: 'Link to…' },
  (session, { name, title }, app) =>
    choose(app, `Link ${title} to`, session.unlinked, (to) => session.link(name, to)),
  ({ selectedScreen, unlinked }) => selectedScreen !== undefined && unlinked.length > 0,
);

const removeLink = onLevel(
  'unlink',
  { title: 'Remove the selected link' },
  (session, { name }) => session.unlink(name, session.selectedReference ?? ''),
  ({ selectedReference }) => selectedReference !== undefined,
);

export const MOVE_COMMANDS = SCREENS.map(([screen, label]) => ({
  screen,
  ...onLevel(
    `move-to-${screen}`,
    { title: `Put the level on the ${label.toLowerCase()}` },
    (session, { name }) => session.moveTo(name, screen),
    ({ selectedScreen }) => selectedScreen !== screen,
  ),
}));

export const takePlace = onLevel(
  'replace',
  { title: 'Put the level in place of…', shortTitle: 'In place of…' },
  (session, { name, title }, app) =>
    choose(app, `Put ${title} in the place of`, session.others, (other) => session.replace(name, other)),
  ({ others }) => others.length > 0,
);

export const takeOff = onLevel(
  'take-off',
  { title: 'Take the level off the menu', shortTitle: 'Take off the menu' },
  (session, { name }) => session.takeOff(name),
  ({ selectedScreen }) => selectedScreen !== undefined,
);

export const TREE_MENU: Menu = {
  title: 'Missions',
  session: TREE,
  sections: [SCREEN_COMMANDS, [openLevel, linkTo, removeLink], [...MOVE_COMMANDS, takePlace, takeOff]],
};
