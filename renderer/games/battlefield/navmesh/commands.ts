// The navmesh editor's commands. The editor's code loads lazily, so these only call the session that it offers.
import { MousePointer2, Paintbrush, Route, Slash, Waypoints } from '@lucide/svelte';
import type { RepairKind } from '../../../../core/games/battlefield/mesh/mesh-edit';
import { editorCommands, type Menu } from '../../../commands/command';
import { NOT_EXPORTED, NOT_IMPORTED } from '../../../commands/convert';
import { toolCommands } from '../../../scene/commands';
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
};

export const TOOL_COMMANDS = toolCommands(NAVMESH, Object.values(TOOL_LABELS), hasMesh);

export const deleteFaces = onNavmesh(
  'delete',
  { title: 'Delete the faces', shortTitle: 'Delete', edits: true, keys: ['Delete'] },
  ({ actions }) => actions.deleteFaces(),
  ({ selection }) => selection.faces?.length ?? 0,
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

export const MENU: Menu = {
  title: 'Navmesh',
  session: NAVMESH,
  sections: [
    TOOL_COMMANDS,
    [deleteFaces, fillHole, bridge],
    REPAIR_COMMANDS,
    [...RECOVER_COMMANDS, ...FILE_COMMANDS, ...BUILD_NEW],
  ],
};
