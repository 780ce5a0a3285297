// The track editor. Its code is loaded with it, so these only call on the session that it offers.
import { Cuboid, Flag, MousePointer2, Move, PencilLine, Spline, SquareDashed } from '@lucide/svelte';
import { manifestIn } from '../../../../core/games/racers/track/folders';
import type { Route } from '../../../../core/games/racers/track/track';
import { type Command, editorCommands, type Menu, onSource } from '../../../commands/command';
import { exportAs, importInto, NOT_EXPORTED, NOT_IMPORTED } from '../../../commands/convert';
import { toolCommands } from '../../../scene/commands';
import type { App } from '../../../state/app.svelte';
import { SessionKey } from '../../../state/editor-handle';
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
};

export const TOOL_COMMANDS = toolCommands(
  TRACK,
  Object.values(TOOL_LABELS),
  (session, tool) => hasPath(session) || !['box', 'redraw', 'move'].includes(tool),
);

export const selectAll = onPath(
  'select-all',
  { title: 'Select all nodes on show', keys: ['$mod+A'] },
  (_route, session) => session.selectAll(),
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
  { title: 'Delete the nodes or brick', shortTitle: 'Delete', edits: true, keys: ['Delete'] },
  ({ actions }) => actions.delete(),
  ({ points, thing }) => points.length > 0 || thing?.layer === 'bricks',
);

export const generate = onTrack(
  'generate',
  { title: 'Generate a racing line', shortTitle: 'Racing line' },
  ({ actions }) => actions.generate(),
);

export const fromGhost = onTrack(
  'from-ghost',
  { title: 'Make a path from the ghost', shortTitle: 'From ghost' },
  ({ actions }) => actions.fromGhost(),
  ({ track }) => track.ghost !== undefined,
);

const exportPath = (extension: string): Command =>
  onPath(
    `export-${extension}`,
    {
      title: `Export the path as ${extension.toUpperCase()}…`,
      shortTitle: `${extension.toUpperCase()}…`,
      failure: NOT_EXPORTED,
    },
    ({ path }, _session, app) => exportAs(app, path, extension),
  );

export const PATH_COMMANDS = [
  onPath('duplicate', { title: 'Duplicate the path', shortTitle: 'Duplicate' }, (route, { actions }) =>
    actions.duplicate(route),
  ),
  onPath(
    'reassign',
    { title: 'Give the path to another racer…', shortTitle: 'Give to…' },
    (route, { actions }) => actions.reassign(route),
  ),
  onPath('delete-path', { title: 'Delete the path', shortTitle: 'Delete' }, (route, { actions }) =>
    actions.deletePath(route),
  ),
  onPath(
    'to-ghost',
    { title: 'Make the ghost from the path', shortTitle: 'To ghost' },
    (route, { actions }) => actions.toGhost(route),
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

export const MENU: Menu = {
  title: 'Track',
  session: TRACK,
  sections: [
    TOOL_COMMANDS,
    [selectAll, smooth, simplify, deleteSelection],
    [generate, fromGhost, ...PATH_COMMANDS],
    [exportMesh],
  ],
};
