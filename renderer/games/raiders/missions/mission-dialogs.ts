// Gathers what the dialogs about missions need, and opens them.
import { isAboutMoreMissions } from '../../../../core/games/raiders/menu/menu-checks';
import { menuOf } from '../../../../core/games/raiders/menu/menu-tree';
import { levelsUsing } from '../../../../core/games/raiders/mission/mission';
import { copyableLevels } from '../../../../core/games/raiders/new-mission/copied-level';
import { ingredientsOf } from '../../../../core/games/raiders/new-mission/fresh-level';
import { configOf } from '../../../../core/games/raiders/new-mission/game-config';
import { type Problem, refuse, refuseAll, valueOrProblems } from '../../../../core/problem';
import type { App } from '../../../state/app.svelte';
import type { Choice } from '../../../state/dialogs.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { openMissionTree, withGame } from './open-game';
import { TREE } from './tree-key';

export async function askForMission(app: App, workspace: Workspace, isCopy: boolean): Promise<void> {
  const props = await withGame(app, workspace, (game) => {
    const [config, originals] = [configOf(game), copyableLevels(game)];
    const { value: ingredients, problems } = valueOrProblems(() => ingredientsOf(game, config));
    if (!isCopy) refuseAll(problems);
    else if (originals.length === 0) {
      const message = 'No level has all its maps, its objects and its event table here.';
      refuse({ code: 'no-such-level', file: config.path, message, remedy: 'Make one with New mission.' });
    }
    const current =
      TREE.of(workspace.editor)?.selectedName ??
      levelsUsing(game, workspace.tabs.active?.path ?? '')[0]?.name;
    const original = originals.find(({ name }) => name === current) ?? originals[0];
    return { game, menu: menuOf(config), ingredients, originals, original: original?.name ?? '' };
  });
  await app.dialogs.open(import('./NewMissionDialog.svelte'), { ...props, workspace, isCopy });
}

async function askToKeepSavedGames(
  app: App,
  workspace: Workspace,
  way: 'replace' | 'training',
): Promise<void> {
  const menu = await withGame(app, workspace, (game) => menuOf(configOf(game)));
  await app.dialogs.open(import('./SavedGamesDialog.svelte'), { workspace, menu, way });
}

export function waysToKeepSavedGames(app: App, problem: Problem): Choice[] {
  const { workspace } = app;
  if (!workspace) return [];
  const choice = (label: string, work: () => unknown): Choice => ({
    label,
    run: () => app.attempt('The menu was not changed', work),
  });
  if (!isAboutMoreMissions(problem))
    return [choice('Open the mission tree', () => openMissionTree(app, workspace))];
  return [
    choice("Take an existing mission's place…", () => askToKeepSavedGames(app, workspace, 'replace')),
    choice('Move to the training screen…', () => askToKeepSavedGames(app, workspace, 'training')),
  ];
}
