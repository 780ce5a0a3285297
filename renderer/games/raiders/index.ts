import { BookOpen, Map as MapIcon } from '@lucide/svelte';
import { sidebarView } from '../../commands/view';
import type { RendererGame } from '../../game';
import { CONFIG_MENUS } from './config/commands';
import { DEBUG, MENUS, newScript } from './debug/commands';
import { LEVEL_MENU } from './level/commands';
import Levels from './Levels.svelte';
import {
  duplicateMission,
  MISSION_TREE,
  newMission,
  savedGamesChoices,
  showMissionTree,
} from './missions/commands';
import { TREE_MENU } from './missions/tree-commands';
import OverrideNotice from './OverrideNotice.svelte';
import Reference from './Reference.svelte';
import { TUTORIALS } from './tutorials';

export const raiders: RendererGame = {
  id: 'raiders',
  editors: [
    {
      id: 'script',
      title: 'Script',
      manual: 'scripts.md',
      load: () => import('./script/ScriptEditor.svelte'),
    },
    {
      id: 'level-map',
      title: 'Level',
      manual: 'levels.md',
      alsoShows: ({ editor, format }) => editor === 'script' || format === 'ol',
      load: () => import('./level/LevelEditor.svelte'),
    },
    {
      id: 'scenario',
      title: 'Scenario',
      manual: 'scripts.md#scenarios',
      load: () => import('./script/ScenarioEditor.svelte'),
    },
    {
      id: 'config',
      title: 'Config',
      manual: 'config.md',
      // A piece of a config has no sign of its game but the folder that it is in.
      alsoShows: ({ isText }, path, { source }) =>
        isText === true && source.game === 'raiders' && /\.cfg$/i.test(path),
      load: () => import('./config/ConfigEditor.svelte'),
    },
    {
      id: 'stats',
      title: 'Stats',
      manual: 'config.md#the-stats-table',
      alsoShows: ({ format, editor }) => format === 'cfg' && editor === 'config',
      load: () => import('./config/StatsEditor.svelte'),
    },
    MISSION_TREE,
  ],
  views: [
    {
      id: 'levels',
      manual: 'levels.md',
      command: sidebarView('levels', { title: 'Levels', icon: MapIcon, keys: ['$mod+Shift+L'] }),
      isUseful: ({ source }) => source.game === 'raiders',
      component: Levels,
    },
    {
      id: 'reference',
      manual: 'formats/nerp.md',
      command: sidebarView('reference', { title: 'Script functions', icon: BookOpen }),
      isUseful: ({ source, editor }) => source.game === 'raiders' || DEBUG.of(editor) !== undefined,
      component: Reference,
    },
  ],
  menus: [...MENUS, LEVEL_MENU, ...CONFIG_MENUS, TREE_MENU],
  newCommands: [newScript, newMission, duplicateMission],
  projectCommands: [showMissionTree],
  choicesFor: savedGamesChoices,
  notice: OverrideNotice,
  tutorials: TUTORIALS,
};
