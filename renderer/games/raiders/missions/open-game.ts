// The open source as a Rock Raiders game.
import type { Files } from '../../../../core/files';
import { type LevelEntry, RaidersGame } from '../../../../core/games/raiders/game';
import { configOf } from '../../../../core/games/raiders/new-mission/game-config';
import { withSource } from '../../../commands/project-files';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { TREE } from './tree-key';

const gameIn = (files: Files, { marks }: Workspace): RaidersGame =>
  new RaidersGame(files, '', (path) => marks.changes.has(path));

/** The files that the work reads can still be read through the game afterwards. */
export const withGame = <T>(app: App, workspace: Workspace, work: (game: RaidersGame) => T): Promise<T> =>
  withSource(app, workspace, (files) => work(gameIn(files, workspace)));

export async function openMissionTree(app: App, workspace: Workspace): Promise<void> {
  workspace.openFile((await withGame(app, workspace, configOf)).path, { editor: TREE.id });
}

/** For a drop-down list. Several levels may have one title. */
export const levelOptions = (levels: readonly LevelEntry[]): (readonly [name: string, label: string])[] =>
  levels.map(({ name, title }) => [name, title === name ? name : `${title} (${name})`]);
