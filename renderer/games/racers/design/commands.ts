// The designer's commands. Its code loads on demand, so these only call methods of its session, or import it.
import {
  Copy,
  Cuboid,
  Flag,
  FlagTriangleRight,
  Gamepad2,
  Hammer,
  MapPinPlus,
  MousePointer2,
  MoveHorizontal,
  MoveVertical,
  PencilRuler,
  Plus,
  RotateCw,
  Spline,
  Split,
  TreePine,
} from '@lucide/svelte';
import { findIn } from '../../../../core/files';
import type { PointId } from '../../../../core/games/racers/design/design';
import { DESIGN_FILE } from '../../../../core/games/racers/install';
import { manifestIn } from '../../../../core/games/racers/track/folders';
import { parentOf } from '../../../../core/paths';
import { type Details, editorCommands, type Menu, onSource, submenu } from '../../../commands/command';
import { NOT_EXPORTED, NOT_IMPORTED } from '../../../commands/convert';
import { panelCommands, switchCommands } from '../../../commands/switch-commands';
import { layoutCommands, MAP_ZOOMS, toolCommands } from '../../../scene/commands';
import { SessionKey } from '../../../state/editor-handle';
import type { Workspace } from '../../../state/workspace.svelte';
import { dockCommand } from '../dock-command';
import { tracksFolderOf } from '../track-list';
import { NOT_BUILT } from './failures';
import type { DesignSession } from './session';

export const DESIGN = new SessionKey<DesignSession>('design');

const onDesign = editorCommands(DESIGN, 'canvas');

export const TOOL_LABELS = {
  select: { id: 'select', title: 'Select and drag', icon: MousePointer2, keys: ['KeyV'] },
  draw: { id: 'draw', title: 'Draw a new loop', icon: Spline, keys: ['KeyN'] },
  add: { id: 'add', title: 'Add points', icon: MapPinPlus, keys: ['KeyP'] },
  z: { id: 'height', title: 'Drag the height', icon: MoveVertical, keys: ['KeyH'] },
  width: { id: 'width', title: 'Drag the width', icon: MoveHorizontal, keys: ['KeyX'] },
  bank: { id: 'bank', title: 'Drag the banking', icon: RotateCw, keys: ['KeyK'] },
  shortcut: { id: 'shortcut', title: 'Draw a shortcut', icon: Split, keys: ['KeyR'] },
  start: { id: 'start', title: 'Place the start line', icon: FlagTriangleRight, keys: ['KeyG'] },
  bricks: { id: 'bricks', title: 'Add rows of bricks', icon: Cuboid, keys: ['KeyB'] },
  scenery: { id: 'scenery', title: 'Place scenery', icon: TreePine, keys: ['KeyT'] },
};

export const TOOL_COMMANDS = toolCommands(DESIGN, Object.values(TOOL_LABELS));

export const build = onDesign(
  'build',
  { title: 'Build the track', shortTitle: 'Build', icon: Hammer, keys: ['$mod+Enter'], failure: NOT_BUILT },
  ({ actions }) => actions.build(),
);

export const deleteSelection = onDesign(
  'delete',
  { title: 'Delete the selection', shortTitle: 'Delete', edits: true, keys: ['Delete'] },
  ({ actions }) => actions.delete(),
  ({ selected }) => selected?.remove !== undefined,
);

export const reverse = onDesign(
  'reverse',
  { title: 'Reverse the direction of the race', shortTitle: 'Reverse the race' },
  ({ actions }) => actions.reverse(),
);

export const exportDesign = onDesign(
  'export',
  { title: 'Export the design…', failure: NOT_EXPORTED },
  ({ actions }) => actions.export(),
);

/** The folder of the open file, or else the selected one. */
const currentFolder = ({ tabs, targetFolder }: Workspace): string =>
  tabs.active ? parentOf(tabs.active.path) : targetFolder;
const isOnTrack = (workspace: Workspace): boolean =>
  manifestIn(workspace.names, currentFolder(workspace)) !== undefined;
const canAddTracks = (workspace: Workspace): boolean => tracksFolderOf(workspace) !== undefined;
const designOf = (workspace: Workspace): string | undefined =>
  findIn(workspace.names, currentFolder(workspace), DESIGN_FILE);

export const openRace = onSource({
  id: 'open-race',
  title: 'Open the built track',
  icon: Flag,
  when: isOnTrack,
  run: (workspace) =>
    workspace.openFile(manifestIn(workspace.names, currentFolder(workspace)) ?? '', { editor: 'track' }),
});

export const openDesign = onSource({
  id: 'open-design',
  title: "Open the track's design",
  icon: PencilRuler,
  when: (workspace) => designOf(workspace) !== undefined,
  run: (workspace) => workspace.openFile(designOf(workspace) ?? ''),
});

export const newTrack = onSource({
  id: 'new-track',
  title: 'New track…',
  icon: Plus,
  when: canAddTracks,
  run: (workspace, app) =>
    app.dialogs.open(import('./NewTrackDialog.svelte'), {
      workspace,
      tracks: tracksFolderOf(workspace) ?? '',
    }),
});

export const duplicateTrack = onSource({
  id: 'duplicate-track',
  title: 'Duplicate track…',
  icon: Copy,
  when: canAddTracks,
  run: async (workspace, app) =>
    (await import('./track-actions')).askToDuplicate(
      app,
      workspace,
      isOnTrack(workspace) ? currentFolder(workspace) : undefined,
    ),
});

export const putInGame = onSource({
  id: 'put-in-game',
  title: 'Put the track in the game…',
  shortTitle: 'Put in the game…',
  icon: Gamepad2,
  failure: 'The track was not put in the game',
  when: (workspace) => isOnTrack(workspace) || DESIGN.of(workspace.editor) !== undefined,
  async run(workspace, app) {
    const session = DESIGN.of(workspace.editor);
    const folder = session && !session.isBuilt ? await session.actions.build() : currentFolder(workspace);
    if (folder !== undefined) await (await import('./track-actions')).askWhereToPut(app, workspace, folder);
  },
});

const pointOf = ({ selected }: DesignSession): PointId | undefined =>
  selected?.kind === 'point' ? selected.point : undefined;

export const spread = onDesign(
  'spread',
  { title: "Use the point's settings for its whole road" },
  (session) => {
    const point = pointOf(session);
    if (point) session.actions.spread(point);
  },
  (session) => pointOf(session) !== undefined,
);
export const deleteShortcut = onDesign(
  'delete-shortcut',
  { title: 'Delete the shortcut' },
  (session) => session.actions.deleteShortcut(pointOf(session)?.shortcut ?? 0),
  (session) => pointOf(session)?.shortcut !== undefined,
);
export const placeBricks = onDesign(
  'place-bricks',
  { title: 'Place the bricks automatically', shortTitle: 'Place them automatically' },
  ({ actions }) => actions.setRows('Place the bricks automatically', undefined),
  ({ saved, options }) => saved[options.bricks] !== undefined,
);

/** The model is for the scenery tool, which a command that comes from a menu must select first. */
const onScenery = (id: string, details: Details, run: (session: DesignSession) => unknown) =>
  onDesign(id, details, (session) => {
    if (session.tool !== 'scenery') session.useTool('scenery');
    return run(session);
  });

export const SCENERY_COMMANDS = [
  onScenery(
    'game-model',
    { title: 'Choose scenery from the game…', shortTitle: 'From the game…' },
    ({ actions }) => actions.chooseGameModel(),
  ),
  onScenery(
    'import-model',
    { title: 'Import a scenery model…', shortTitle: 'Import…', failure: NOT_IMPORTED },
    ({ actions }) => actions.importModel(),
  ),
];

export const LAYOUTS = layoutCommands(DESIGN);
export const BRICK_LAYOUTS = switchCommands(
  DESIGN,
  'bricks',
  [
    ['bricks', 'Race', 'Show the race bricks'],
    ['trialBricks', 'Time trial', 'Show the time trial bricks'],
  ],
  ({ options }, layout) => (options.bricks = layout),
);
export const PANELS = panelCommands(
  DESIGN,
  [
    ['edit', 'Edit'],
    ['track', 'Track'],
  ],
  ({ options }, panel) => (options.panel = panel),
);
export const DOCKS = switchCommands(
  DESIGN,
  'dock',
  [
    ['z', 'Height', 'Chart the height'],
    ['width', 'Width', 'Chart the width'],
    ['bank', 'Banking', 'Chart the banking'],
    ['list', 'List', 'List the points, bricks and scenery'],
  ],
  ({ options }, dock) => (options.dock = dock),
);
export const toggleDock = dockCommand(
  DESIGN,
  ({ options }) => (options.dock = options.dock === 'none' ? 'z' : 'none'),
);

export const DESIGN_MENU: Menu = {
  title: 'Design',
  session: DESIGN,
  sections: [
    submenu('Tools', TOOL_COMMANDS),
    submenu('View', [...MAP_ZOOMS, ...LAYOUTS, ...BRICK_LAYOUTS]),
    submenu('Panels', [...PANELS, ...DOCKS, toggleDock]),
    [deleteSelection, deleteShortcut, spread, reverse],
    [placeBricks, ...SCENERY_COMMANDS],
    [build, openRace, exportDesign],
  ],
};
