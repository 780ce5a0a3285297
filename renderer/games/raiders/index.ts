import { BookOpen, Map as MapIcon, Pickaxe } from '@lucide/svelte';
import { sidebarView } from '../../commands/view';
import type { RendererGame } from '../../game';
import { DEBUG, MENUS, newScript } from './debug/commands';
import Levels from './Levels.svelte';
import {
  duplicateMission,
  MISSION_TREE,
  newMission,
  savedGamesChoices,
  showMissionTree,
} from './missions/commands';
import OverrideNotice from './OverrideNotice.svelte';
import Reference from './Reference.svelte';

export const raiders: RendererGame = {
  id: 'raiders',
  editors: [
    { id: 'script', title: 'Script', load: () => import('./script/ScriptEditor.svelte') },
    {
      id: 'level-map',
      title: 'Level map',
      alsoShows: ({ editor }) => editor === 'script',
      load: () => import('./script/LevelMapEditor.svelte'),
    },
    { id: 'scenario', title: 'Scenario', load: () => import('./script/ScenarioEditor.svelte') },
    MISSION_TREE,
  ],
  views: [
    {
      id: 'levels',
      command: sidebarView('levels', { title: 'Levels', icon: MapIcon, keys: ['$mod+Shift+L'] }),
      isUseful: ({ source }) => source.game === 'raiders',
      component: Levels,
    },
    {
      id: 'reference',
      command: sidebarView('reference', { title: 'Script functions', icon: BookOpen }),
      isUseful: ({ source, editor }) => source.game === 'raiders' || DEBUG.of(editor) !== undefined,
      component: Reference,
    },
  ],
  menus: MENUS,
  newCommands: [newScript, newMission, duplicateMission],
  projectCommands: [showMissionTree],
  choicesFor: savedGamesChoices,
  notice: OverrideNotice,
  demoTask: {
    title: 'Win a mission in the debugger',
    icon: Pickaxe,
    path: 'Data/Levels/ClayPit/ClayPit.nrn',
    steps: [
      'Press F5 to run the script.',
      'Under the script, dig the wall by setting GetTutorialBlockIsGround(1) to 8. Then set GetCrystalsCurrentlyStored to 3.',
      'Drag the timeline back. Each line says why it ran, or why not.',
    ],
  },
};
