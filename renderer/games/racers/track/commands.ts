// The track editor's commands. The editor's code loads on demand, so these only call methods of its session.
import {
  CaretsToAxisDashedVertical,
  Cuboid,
  Flag,
  Milestone,
  MousePointer2,
  Move,
  PencilLine,
  Spline,
  SquareDashed,
  Video,
} from '@lucide/svelte';
import { manifestIn } from '../../../../core/games/racers/track/folders';
import type { Route } from '../../../../core/games/racers/track/track';
import { nameOf } from '../../../../core/paths';
import { type Command, editorCommands, type Menu, onSource, submenu } from '../../../commands/command';
import { exportAs, importInto, NOT_EXPORTED, NOT_IMPORTED } from '../../../commands/convert';
import { importModel } from '../../../commands/models';
import { panelCommands, switchCommands } from '../../../commands/switch-commands';
import { layoutCommands, MAP_ZOOMS, toolCommands } from '../../../scene/commands';
import type { App } from '../../../state/app.svelte';
import { SessionKey } from '../../../state/editor-handle';
import { openDesign } from '../design/commands';
import { dockCommand } from '../dock-command';
import type { TrackSession } from './session';

type Details = Pick<Command, 'title' | 'shortTitle' | 'icon' | 'keys' | 'edits' | 'failure'>;

export const TRACK = new SessionKey<TrackSession>('track');

const onTrack = editorCommands(TRACK, 'canvas');

const hasPath = ({ route }: TrackSession): boolean => route !== undefined;

const onPath = (
  id: string,
  details: Details,
  run: (route: Route, session: TrackSession, app: App) => unknown,
): Command =>
  onTrack(id, details, (session, app) => session.route && run(session.route, session, app), hasPath);

export const openTrack = onSource({
  id: 'open-track',
  title: 'Open the track',
  icon: Flag,
  when: ({ names, targetFolder }) => manifestIn(names, targetFolder) !== undefined,
  run: (workspace) =>
    workspace.openFile(manifestIn(workspace.names, workspace.targetFolder) ?? '', { editor: 'track' }),
});

export const TOOL_LABELS = {
  select: { id: 'select', title: 'Select and drag', icon: MousePointer2, keys: ['KeyV'] },
  box: { id: 'box', title: 'Select in a box', icon: SquareDashed, keys: ['KeyX'] },
  redraw: { id: 'redraw', title: 'Redraw a stretch', icon: PencilLine, keys: ['KeyR'] },
  move: { id: 'move', title: 'Move or turn the whole path', icon: Move, keys: ['KeyM'] },
  draw: { id: 'draw', title: 'Draw a new path', icon: Spline, keys: ['KeyN'] },
  brick: { id: 'brick', title: 'Add bricks', icon: Cuboid, keys: ['KeyB'] },
  checkpoint: { id: 'checkpoint', title: 'Add checkpoints', icon: Milestone, keys: ['KeyK'] },
};

export const TOOL_COMMANDS = toolCommands(TRACK, Object.values(TOOL_LABELS), (session, tool) =>
  tool === 'checkpoint'
    ? session.track.course.checkpoints !== undefined
    : hasPath(session) || !['box', 'redraw', 'move'].includes(tool),
);

const selectAll = onTrack(
  'select-all',
  { title: 'Select all visible nodes', keys: ['$mod+A'] },
  (session) => session.selectAll(),
  hasPath,
);

export const smooth = onPath(
  'smooth',
  { title: 'Smooth the path', shortTitle: 'Smooth', edits: true, keys: ['KeyS'] },
  (_route, { actions }) => actions.smooth(),
);

export const simplify = onPath(
  'simplify',
  { title: 'Simplify the path', shortTitle: 'Simplify' },
  (_route, { actions }) => actions.simplify(),
);

export const deleteSelection = onTrack(
  'delete',
  { title: 'Delete the nodes, brick or checkpoint', shortTitle: 'Delete', edits: true, keys: ['Delete'] },
  ({ actions }) => actions.delete(),
  ({ points, object }) => points.length > 0 || object?.layer === 'bricks' || object?.layer === 'checkpoints',
);

export const addNextCheckpoint = onTrack(
  'add-checkpoint',
  { title: 'Add a checkpoint after the selected one', shortTitle: 'Add one after', edits: true },
  ({ actions }) => actions.addNextCheckpoint(),
  ({ object }) => object?.layer === 'checkpoints',
);

export const generate = onTrack(
  'generate',
  { title: 'Generate a racing line', shortTitle: 'Racing line' },
  ({ actions }) => actions.generate(),
);

export const fromGhost = onTrack(
  'from-ghost',
  { title: 'Make a path from the ghost', shortTitle: 'Copy the ghost' },
  ({ actions }) => actions.fromGhost(),
  ({ track }) => track.ghost !== undefined,
);

function exportPath(extension: string): Command {
  const kind = `${extension.toUpperCase()}…`;
  const details = {
    title: `Export the path as ${kind}`,
    shortTitle: `Export ${kind}`,
    failure: NOT_EXPORTED,
  };
  return onPath(`export-${extension}`, details, ({ path }, _session, app) => exportAs(app, path, extension));
}

const PATH_ACTIONS = [
  ['duplicate', 'duplicate', 'Duplicate the path', 'Duplicate'],
  ['reassign', 'reassign', 'Assign the path to another racer…', 'Assign to…'],
  ['delete-path', 'deletePath', 'Delete the path', 'Delete'],
  ['to-ghost', 'toGhost', 'Make the ghost from the path', 'Save as ghost'],
] as const;

export const PATH_COMMANDS = [
  ...PATH_ACTIONS.map(([id, action, title, shortTitle]) =>
    onPath(id, { title, shortTitle }, (route, { actions }) => actions[action](route)),
  ),
  exportPath('csv'),
  exportPath('json'),
  onPath(
    'import',
    { title: 'Import into the path…', shortTitle: 'Import…', failure: NOT_IMPORTED },
    ({ path }, _session, app) => importInto(app, path),
  ),
];

export const exportMesh = onTrack(
  'export-obj',
  { title: 'Export the collision mesh as OBJ…', shortTitle: 'Mesh as OBJ…', failure: NOT_EXPORTED },
  ({ track }, app) => exportAs(app, track.course.meshFile ?? '', 'obj'),
  ({ track }) => track.course.meshFile !== undefined,
);

export const importMesh = onTrack(
  'import-mesh',
  { title: 'Import the collision mesh…', shortTitle: 'Import mesh…', failure: NOT_IMPORTED },
  (
    {
      track: {
        course: { meshFile = '' },
      },
    },
    app,
  ) => importModel(app, { path: meshFile }, nameOf(meshFile)),
  ({ track }) => track.course.meshFile !== undefined,
);

export const chase = onTrack(
  'chase',
  { title: 'Chase camera', icon: Video, keys: ['KeyC'] },
  (session) => session.toggleChase(),
  ({ racers }) => racers.length > 0,
);

export const finishDrawing = onTrack(
  'finish-drawing',
  { title: 'Finish the new path', shortTitle: 'Finish' },
  ({ actions }) => actions.finishDrawing(),
  ({ tool, clicks }) => tool === 'draw' && clicks.length >= 3,
);
export const showInFile = onTrack(
  'show-in-file',
  { title: 'Show the object in its file' },
  ({ object, workspace }) => object && workspace.openFile(object.file, { place: { token: object.token } }),
  ({ object }) => object !== undefined,
);

export const useGeneratedMinimap = onTrack(
  'minimap-generate',
  { title: 'Use the generated minimap', shortTitle: 'Use the generated map' },
  ({ minimap }) => minimap.useGenerated(),
  ({ track }) => track.course.ground !== undefined,
);
const hasMinimap = ({ minimap }: TrackSession): boolean => minimap.current.picture !== undefined;
export const MINIMAP_COMMANDS = [
  onTrack(
    'minimap-import',
    { title: 'Import the minimap…', shortTitle: 'Import…', failure: NOT_IMPORTED },
    ({ minimap }) => minimap.import(),
    ({ minimap, workspace }) => workspace.isFile(minimap.current.path),
  ),
  onTrack(
    'minimap-export',
    { title: 'Export the minimap…', shortTitle: 'Export…', failure: NOT_EXPORTED },
    ({ minimap }) => minimap.export(),
    hasMinimap,
  ),
  onTrack(
    'minimap-flip',
    { title: 'Flip the minimap vertically', shortTitle: 'Flip vertically', failure: 'Nothing was changed' },
    ({ minimap }) => minimap.flip(),
    hasMinimap,
  ),
];
export const dragBounds = onTrack(
  'minimap-bounds',
  { title: "Drag the minimap's bounds", shortTitle: 'Drag them on the map' },
  (session) => session.useTool(session.tool === 'bounds' ? 'select' : 'bounds'),
  ({ track }) => track.course.manifest !== undefined,
);

export const LAYOUTS = layoutCommands(TRACK);
export const mirror = onTrack(
  'mirror',
  { title: 'Show the mirrored race', icon: CaretsToAxisDashedVertical },
  ({ camera }) => (camera.isMirrored = !camera.isMirrored),
);
export const BRICK_LAYOUTS = switchCommands(
  TRACK,
  'bricks',
  [
    [0, 'Race bricks', 'Show the race bricks'],
    [1, 'Time trial', 'Show the time trial bricks'],
  ],
  ({ options }, layout) => (options.layout = layout),
);
export const PANELS = panelCommands(
  TRACK,
  [
    ['edit', 'Edit'],
    ['paths', 'Paths'],
    ['layers', 'Layers'],
    ['map', 'Minimap'],
    ['scene', '3D'],
  ],
  ({ options }, panel) => (options.panel = panel),
);
export const DOCKS = switchCommands(
  TRACK,
  'dock',
  [
    ['race', 'Race', 'Show the race standings'],
    ['charts', 'Charts', 'Show the charts'],
    ['nodes', 'Nodes', 'List the nodes'],
    ['things', 'Objects', 'List the objects'],
  ],
  ({ options }, dock) => (options.dock = dock),
);
export const toggleDock = dockCommand(
  TRACK,
  ({ options }) => (options.dock = options.dock === 'none' ? 'race' : 'none'),
);

export const MENU: Menu = {
  title: 'Track',
  session: TRACK,
  sections: [
    submenu('Tools', TOOL_COMMANDS),
    submenu('View', [...MAP_ZOOMS, ...LAYOUTS, chase, mirror, ...BRICK_LAYOUTS]),
    submenu('Panels', [...PANELS, ...DOCKS, toggleDock]),
    [selectAll, smooth, simplify, addNextCheckpoint, deleteSelection, showInFile],
    [generate, fromGhost, finishDrawing],
    submenu('Path', PATH_COMMANDS),
    submenu('Minimap', [useGeneratedMinimap, ...MINIMAP_COMMANDS, dragBounds]),
    [exportMesh, importMesh],
    [openDesign],
  ],
};
