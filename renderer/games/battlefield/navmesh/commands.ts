// The navmesh editor's commands. The editor's code loads lazily, so these only call the session that it offers.
import {
  Bot,
  Expand,
  Fence,
  GitCommitHorizontal,
  MousePointer2,
  Network,
  Paintbrush,
  RefreshCw,
  Route,
  Scissors,
  Slash,
  Waypoints,
} from '@lucide/svelte';
import type { RepairKind } from '../../../../core/games/battlefield/mesh/mesh-edit';
import { editorCommands, type Menu, submenu } from '../../../commands/command';
import { NOT_EXPORTED, NOT_IMPORTED } from '../../../commands/convert';
import { panelCommands } from '../../../commands/switch-commands';
import { layoutCommands, MAP_ZOOMS, toolCommands } from '../../../scene/commands';
import { SessionKey } from '../../../state/editor-handle';
import type { NavmeshSession } from './session';

export const NAVMESH = new SessionKey<NavmeshSession>('navmesh');

const onNavmesh = editorCommands(NAVMESH, 'canvas');

const hasMesh = ({ navmesh }: NavmeshSession): boolean => navmesh !== undefined;
const hasAnyMesh = (session: NavmeshSession): boolean =>
  hasMesh(session) || session.scene.level.meshPaths().length > 0;

export const TOOL_LABELS = {
  select: { id: 'select', title: 'Select faces', icon: MousePointer2, keys: ['KeyV'] },
  route: { id: 'route', title: 'Find a route', icon: Route, keys: ['KeyR'] },
  paint: { id: 'paint', title: 'Paint materials', icon: Paintbrush, keys: ['KeyB'] },
  vertex: { id: 'vertex', title: 'Move vertices', icon: Waypoints, keys: ['KeyM'] },
  edge: { id: 'edge', title: 'Fill holes and bridge edges', icon: Slash, keys: ['KeyE'] },
  split: { id: 'split', title: 'Split an edge', icon: GitCommitHorizontal, keys: ['KeyK'] },
  extend: { id: 'extend', title: 'Extend from a border', icon: Expand, keys: ['KeyX'] },
  cut: { id: 'cut', title: 'Cut an outline out', icon: Scissors, keys: ['KeyC'] },
  regenerate: { id: 'regenerate', title: 'Regenerate here', icon: RefreshCw, keys: ['KeyG'] },
  limits: { id: 'limits', title: 'Draw the area and no-go outlines', icon: Fence, keys: ['KeyO'] },
  areas: { id: 'areas', title: 'Edit strategic areas', icon: Network, keys: ['KeyT'] },
};

/** A level's meshes can be made only from its terrain, and in a source that can take new files. */
const canGenerate = ({ scene, workspace }: NavmeshSession): boolean =>
  scene.terrain !== undefined && workspace.source.hasFolders;
const canRegenerate = (session: NavmeshSession): boolean =>
  canGenerate(session) &&
  session.navmesh !== undefined &&
  session.navmesh.path === session.scene.level.mapFile(session.map, 'qtr');

const TOOL_NEEDS: Partial<Record<string, typeof hasMesh>> = {
  regenerate: canRegenerate,
  limits: canGenerate,
  areas: (session) => hasMesh(session) && session.layer !== undefined,
};

export const TOOL_COMMANDS = toolCommands(NAVMESH, Object.values(TOOL_LABELS), (session, tool) =>
  (TOOL_NEEDS[tool] ?? hasMesh)(session),
);

export const deleteSelection = onNavmesh(
  'delete',
  { title: 'Delete the faces or the strategic area', shortTitle: 'Delete', edits: true, keys: ['Delete'] },
  ({ actions, areaActions, area }) => (area ? areaActions.delete(area) : actions.deleteFaces()),
  ({ selection, area }) => area ?? selection.faces?.length ?? 0,
);
export const fillHole = onNavmesh(
  'fill',
  { title: 'Fill the hole' },
  ({ actions }) => actions.fillHole(),
  ({ selection }) => selection.edges?.length === 1,
);
export const bridge = onNavmesh(
  'bridge',
  { title: 'Bridge the two edges', shortTitle: 'Bridge' },
  ({ actions }) => actions.bridge(),
  ({ selection }) => selection.edges?.length === 2,
);

export const recover = onNavmesh(
  'recover',
  { title: 'Export as OBJ…', failure: NOT_EXPORTED },
  ({ actions }) => actions.recover(false),
  hasAnyMesh,
);

export const RECOVER_COMMANDS = [
  { ...recover, shortTitle: 'Export for navmesh.exe…' },
  onNavmesh(
    'recover-mirrored',
    {
      title: 'Export as OBJ with Z mirrored…',
      shortTitle: 'Export with Z mirrored…',
      failure: NOT_EXPORTED,
    },
    ({ actions }) => actions.recover(true),
    hasAnyMesh,
  ),
];

const repairCommand = (id: string, kind: RepairKind, titles: { title: string; shortTitle?: string }) =>
  onNavmesh(id, titles, ({ actions }) => actions.repair(kind), hasMesh);

export const REPAIR_COMMANDS = [
  repairCommand('repair', 'repair', { title: 'Repair the mesh', shortTitle: 'Repair' }),
  repairCommand('remove-islands', 'removeIslands', { title: 'Remove islands' }),
  onNavmesh(
    'rebuild',
    { title: 'Rebuild the tree and clusters', shortTitle: 'Rebuild' },
    ({ actions }) => actions.change('Rebuild', { kind: 'rebuild' }),
    ({ file }) => file?.kind === 'qtr' || file?.kind === 'qti',
  ),
];

export const FILE_COMMANDS = [
  onNavmesh(
    'import',
    { title: 'Import an OBJ…', failure: NOT_IMPORTED },
    ({ actions }) => actions.importObj(),
    hasMesh,
  ),
  onNavmesh(
    'intermediates',
    { title: 'Export .qti and .cls…', failure: NOT_EXPORTED },
    ({ actions }) => actions.exportIntermediates(),
    hasMesh,
  ),
];

export const BUILD_NEW = (['Infantry', 'Vehicle'] as const).map((map) =>
  onNavmesh(
    `build-${map.toLowerCase()}`,
    { title: `Build ${map} from an OBJ…`, failure: NOT_IMPORTED },
    ({ actions }) => actions.importObj(map),
    ({ scene: { level } }) => level.server !== undefined && level.mapFile(map, 'qtr') === undefined,
  ),
);

export const addBots = onNavmesh(
  'add-bots',
  { title: 'Add bots to this level…', shortTitle: 'Add bots…', icon: Bot, failure: 'Bots cannot be added' },
  async (session, { dialogs }) => {
    await session.loadObjects(true);
    await dialogs.open(import('./dialogs/BotsDialog.svelte'), {
      session,
      first: await session.generator.plan(),
    });
  },
  canGenerate,
);

export const generate = onNavmesh(
  'generate',
  { title: 'Generate the navmesh…', shortTitle: 'Generate…' },
  async (session, { dialogs }) => {
    await session.loadObjects(true);
    await session.generator.readMeshes();
    await dialogs.open(import('./dialogs/GenerateDialog.svelte'), { session });
  },
  canGenerate,
);

export const regenerateChanged = onNavmesh(
  'regenerate-changed',
  { title: 'Regenerate round the changed objects', shortTitle: 'Regenerate changed objects' },
  ({ generator }) => generator.regenerateChanged(),
  canRegenerate,
);

export const GENERATE_COMMANDS = [addBots, generate, regenerateChanged];

const hasTerrain = ({ scene }: NavmeshSession): boolean => scene.terrain !== undefined;

export const OBJECT_COMMANDS = [
  onNavmesh(
    'choose-game',
    { title: 'Choose the game folder…', failure: 'That folder cannot be used' },
    ({ generator }) => generator.chooseGame(),
    hasTerrain,
  ),
  onNavmesh(
    'export-level',
    { title: 'Export terrain and objects…', failure: NOT_EXPORTED },
    ({ generator }) => generator.exportLevel(),
    hasTerrain,
  ),
];

export const AREA_COMMANDS = [
  onNavmesh(
    'areas-at-flags',
    { title: 'Add a strategic area at each flag', shortTitle: 'Add one at each flag' },
    ({ areaActions }) => areaActions.addAtAllFlags(),
    ({ botLayer }) =>
      botLayer?.flags.some(
        ({ id }) => id !== undefined && !botLayer.areas.some(({ flagId }) => flagId === id),
      ),
  ),
  onNavmesh(
    'propose-links',
    { title: 'Link strategic areas along routes', shortTitle: 'Link along routes' },
    ({ areaActions }) => areaActions.proposeLinks(),
    ({ botLayer, navmesh }) => navmesh && (botLayer?.areas.length ?? 0) > 1,
  ),
];

export const resetArea = onNavmesh(
  'reset-area',
  { title: 'Reset the area to generate in', shortTitle: 'Reset' },
  (session) => session.changeOptions('Reset the area', (options) => (options.area = [])),
  ({ limits }) => limits.area !== undefined,
);

export const LAYOUTS = layoutCommands(NAVMESH);
export const PANELS = panelCommands(
  NAVMESH,
  [
    ['edit', 'Edit'],
    ['mesh', 'Mesh'],
    ['objects', 'Objects'],
    ['view', 'Layers'],
  ],
  ({ options }, panel) => (options.panel = panel),
);

export const MENU: Menu = {
  title: 'Navmesh',
  session: NAVMESH,
  sections: [
    submenu('Tools', TOOL_COMMANDS),
    submenu('View', [...MAP_ZOOMS, ...LAYOUTS]),
    submenu('Panels', PANELS),
    [deleteSelection, fillHole, bridge],
    [...GENERATE_COMMANDS, resetArea],
    AREA_COMMANDS,
    REPAIR_COMMANDS,
    submenu('Import and export', [...RECOVER_COMMANDS, ...FILE_COMMANDS, ...BUILD_NEW, ...OBJECT_COMMANDS]),
  ],
};
