// These are loaded at every start, so their work is imported on demand.
import { Copy, Network, Plus } from '@lucide/svelte';
import { isRaidersInstall } from '../../../../core/games/raiders/install';
import type { Problem } from '../../../../core/problem';
import { onSource } from '../../../commands/command';
import type { Editor } from '../../../editors/editor';
import type { App } from '../../../state/app.svelte';
import type { Choice } from '../../../state/dialogs.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { TREE } from './tree-key';

const NOT_MADE = 'No mission can be made';

const isInGame = ({ names }: Workspace): boolean => isRaidersInstall((folder) => names.list(folder));

export const newMission = onSource({
  id: 'new-mission',
  title: 'New mission…',
  icon: Plus,
  failure: NOT_MADE,
  when: isInGame,
  run: async (workspace, app) => (await import('./mission-dialogs')).askForMission(app, workspace, false),
});

export const duplicateMission = onSource({
  id: 'duplicate-mission',
  title: 'Duplicate mission…',
  icon: Copy,
  failure: NOT_MADE,
  when: isInGame,
  run: async (workspace, app) => (await import('./mission-dialogs')).askForMission(app, workspace, true),
});

export const showMissionTree = onSource({
  id: 'show-mission-tree',
  title: 'Mission tree',
  icon: Network,
  when: isInGame,
  run: async (workspace, app) => (await import('./open-game')).openMissionTree(app, workspace),
});

export const MISSION_TREE: Editor = {
  id: TREE.id,
  title: 'Mission tree',
  manual: 'missions.md#the-mission-tree',
  alsoShows: ({ format }, path) => format !== 'folder' && /(?:^|\/)Lego\.cfg$/i.test(path),
  load: () => import('./MissionTree.svelte'),
};

export const savedGamesChoices = async (problem: Problem, app: App): Promise<readonly Choice[]> =>
  problem.code === 'saved-games'
    ? (await import('./mission-dialogs')).waysToKeepSavedGames(app, problem)
    : [];
