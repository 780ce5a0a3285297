// The level editor's commands. Its code loads on demand, so these only call methods of its session.
import {
  Brush,
  ClipboardPaste,
  Copy,
  Flame,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  Hash,
  Mountain,
  MousePointer2,
  PaintBucket,
  Pipette,
  RotateCcw,
  RotateCw,
  Scaling,
  Scissors,
  Skull,
  Slash,
  Snail,
  Square,
  Trash,
  TriangleAlert,
  Warehouse,
} from '@lucide/svelte';
import type { Turn } from '../../../../core/games/raiders/editor/clips';
import { type Details, editorCommands, type Menu, submenu } from '../../../commands/command';
import { edit, NOT_REVERTED } from '../../../commands/edit';
import { panelCommands, switchCommands } from '../../../commands/switch-commands';
import { layoutCommands, MAP_ZOOMS, toolCommands } from '../../../scene/commands';
import { SessionKey } from '../../../state/editor-handle';
import type { LevelSession } from './session';

export const LEVEL = new SessionKey<LevelSession>('level');
const onLevel = editorCommands(LEVEL, 'canvas');

export const TOOL_LABELS = {
  select: { id: 'select', title: 'Select and move', icon: MousePointer2, keys: ['KeyV'] },
  brush: { id: 'brush', title: 'Brush', icon: Brush, keys: ['KeyB'] },
  line: { id: 'line', title: 'Line', icon: Slash, keys: ['KeyN'] },
  rectangle: { id: 'rectangle', title: 'Rectangle', icon: Square, keys: ['KeyU'] },
  fill: { id: 'fill', title: 'Fill', icon: PaintBucket, keys: ['KeyG'] },
  picker: { id: 'picker', title: 'Pick a paint', icon: Pipette, keys: ['KeyI'] },
  heights: { id: 'heights', title: 'Raise, lower and smooth', icon: Mountain, keys: ['KeyH'] },
  objects: { id: 'objects', title: 'Place objects', icon: Warehouse, keys: ['KeyO'] },
  erosion: { id: 'erosion', title: 'Erosion', icon: Flame, keys: ['KeyT'] },
  landslides: { id: 'landslides', title: 'Landslides', icon: TriangleAlert, keys: ['KeyK'] },
  slugs: { id: 'slugs', title: 'Slug holes', icon: Snail, keys: ['KeyJ'] },
  monsters: { id: 'monsters', title: 'Monster triggers', icon: Skull, keys: ['KeyM'] },
  pointers: { id: 'pointers', title: 'Block pointers', icon: Hash, keys: ['KeyP'] },
};

export const TOOL_COMMANDS = toolCommands(LEVEL, Object.values(TOOL_LABELS));

const failure = 'Nothing was changed';
const hasArea = ({ area }: LevelSession): boolean => area !== undefined;

export const copy = onLevel(
  'copy',
  { title: 'Copy', icon: Copy, keys: ['$mod+C'] },
  ({ actions }) => actions.copy(),
  hasArea,
);

export const cut = onLevel(
  'cut',
  { title: 'Cut', icon: Scissors, keys: ['$mod+X'], edits: true, failure },
  ({ actions }) => actions.cut(),
  hasArea,
);

export const paste = onLevel(
  'paste',
  { title: 'Paste', icon: ClipboardPaste, keys: ['$mod+V'], edits: true },
  ({ actions }) => actions.paste(),
  ({ clipboard }) => clipboard.clip,
);

export const deleteSelection = onLevel(
  'delete',
  {
    title: 'Delete the selection',
    shortTitle: 'Delete',
    icon: Trash,
    keys: ['Delete'],
    edits: true,
    failure,
  },
  ({ actions }) => actions.delete(),
  ({ area, object }) => area ?? object,
);

const selectAll = onLevel(
  'select-all',
  { title: 'Select the whole level', keys: ['$mod+A'] },
  ({ actions }) => actions.selectAll(),
);

const selectMiddle = onLevel(
  'select-middle',
  { title: 'Select the cell at the centre of the view', keys: ['Enter'] },
  ({ actions }) => actions.selectMiddle(),
  ({ area }) => area === undefined,
);

export const applyTool = onLevel(
  'apply-tool',
  {
    title: 'Use the tool on the selected cells',
    shortTitle: 'Use the tool here',
    keys: ['$mod+Enter'],
    edits: true,
    failure,
  },
  ({ actions }) => actions.applyTool(),
  hasArea,
);

const turnCommand = (turn: Turn, details: Details) =>
  onLevel(
    turn.replace(' ', '-'),
    { ...details, edits: true, repeats: true, failure },
    ({ actions }) => actions.turn(turn),
    ({ area, object, tool }) =>
      tool === 'paste' || (area ?? (turn === 'rotate' && (tool === 'objects' || object))),
  );

export const rotate = turnCommand('rotate', { title: 'Rotate', icon: RotateCw, keys: ['KeyR'] });

export const TURN_COMMANDS = [
  rotate,
  turnCommand('flip across', {
    title: 'Flip left to right',
    icon: CaretsToAxisDashedHorizontal,
    keys: ['KeyX'],
  }),
  turnCommand('flip down', { title: 'Flip top to bottom', icon: CaretsToAxisDashedVertical, keys: ['KeyY'] }),
];

const BRUSH_COMMANDS = [
  onLevel('brush-smaller', { title: 'Smaller brush', keys: ['BracketLeft'] }, ({ actions }) =>
    actions.growBrush(-1),
  ),
  onLevel('brush-larger', { title: 'Larger brush', keys: ['BracketRight'] }, ({ actions }) =>
    actions.growBrush(1),
  ),
];

export const resize = onLevel(
  'resize',
  { title: 'Resize the level…', shortTitle: 'Resize…', icon: Scaling },
  (session, app) => app.dialogs.open(import('./ResizeDialog.svelte'), { session }),
);

export const openScript = onLevel(
  'open-script',
  { title: "Open the level's script", shortTitle: 'Open the script' },
  ({ actions }) => actions.openScript(),
  ({ script }) => script,
);

/** A new mission has no original to go back to. */
export const revert = onLevel(
  'revert',
  { title: 'Revert the map and objects', icon: RotateCcw, failure: NOT_REVERTED },
  ({ changes }, app) => edit(app, { kind: 'revert', paths: changes.map(({ path }) => path) }),
  ({ changes }) => changes.some(({ kind }) => kind === 'modified'),
);

export const newMonsterGroup = onLevel(
  'new-monster-group',
  { title: 'Start a new monster group', shortTitle: 'Start a new group' },
  (session) => (session.monsterGroup = undefined),
  ({ monsterGroup }) => monsterGroup !== undefined,
);
export const turnOffSafeCaverns = onLevel(
  'unsafe-caverns',
  { title: 'Turn off safe caverns', failure },
  ({ actions }) => actions.turnOffSafeCaverns(),
  ({ actions }) => actions.hasSafeCaverns,
);

export const LAYOUTS = layoutCommands(LEVEL);
export const COLOURINGS = switchCommands(
  LEVEL,
  'colour',
  [
    ['ground', 'Rock and floor', 'Colour by rock and floor'],
    ['heights', 'Heights', 'Colour by height'],
  ],
  ({ options }, colouring) => (options.colouring = colouring),
);
export const REACH_COMMANDS = switchCommands(
  LEVEL,
  'reach',
  [
    ['drill', 'By hand drill', 'Show what a hand drill can reach'],
    ['foot', 'On foot', 'Show what can be reached on foot'],
    ['vehicles', 'With vehicles', 'Show what vehicles can reach'],
  ],
  ({ options }, mode) => (options.reach = options.reach === mode ? 'none' : mode),
);
export const PANELS = panelCommands(
  LEVEL,
  [
    ['edit', 'Edit'],
    ['objects', 'Objects'],
    ['script', 'Script'],
    ['settings', 'Settings'],
    ['view', 'Map'],
  ],
  ({ options }, panel) => (options.panel = panel),
);

export const LEVEL_MENU: Menu = {
  title: 'Level',
  session: LEVEL,
  sections: [
    submenu('Tools', [...TOOL_COMMANDS, ...BRUSH_COMMANDS, applyTool]),
    submenu('View', [...MAP_ZOOMS, ...LAYOUTS, ...COLOURINGS, ...REACH_COMMANDS]),
    submenu('Panels', PANELS),
    [selectMiddle, selectAll, cut, copy, paste, deleteSelection, ...TURN_COMMANDS],
    [newMonsterGroup, turnOffSafeCaverns],
    [resize, openScript, revert],
  ],
};
