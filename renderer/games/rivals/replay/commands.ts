// The replay editor's commands. The editor's code is loaded on demand, so they only call the session that it offers.
import { Bookmark, ChevronFirst, ChevronLast, Eraser, MousePointer2, Paintbrush, Zap } from '@lucide/svelte';
import { editorCommands, type Menu, submenu } from '../../../commands/command';
import { NOT_EXPORTED } from '../../../commands/convert';
import { panelCommands } from '../../../commands/switch-commands';
import { zoomCommands } from '../../../editors/view-commands';
import { toolCommands } from '../../../scene/commands';
import { SessionKey } from '../../../state/editor-handle';
import { unpin } from '../technique/commands';
import type { ReplaySession } from './session';

const ZOOM = 1.6;

export const REPLAY = new SessionKey<ReplaySession>('replay');

const onReplay = editorCommands(REPLAY, 'canvas');

export const previousPress = onReplay(
  'previous-press',
  { title: 'Previous input', icon: ChevronFirst, repeats: true, keys: ['PageUp'] },
  (session) => session.goToPress(-1),
);
export const nextPress = onReplay(
  'next-press',
  { title: 'Next input', icon: ChevronLast, repeats: true, keys: ['PageDown'] },
  (session) => session.goToPress(1),
);

const hasKind = ({ steps }: ReplaySession): unknown => steps.trail.counter;

export const previousAttempt = onReplay(
  'previous-attempt',
  { title: 'Previous attempt', shortTitle: 'Previous', repeats: true, keys: ['BracketLeft'] },
  ({ steps }) => steps.step(-1),
  hasKind,
);
export const nextAttempt = onReplay(
  'next-attempt',
  { title: 'Next attempt', shortTitle: 'Next', repeats: true, keys: ['BracketRight'] },
  ({ steps }) => steps.step(1),
  hasKind,
);

export const ATTEMPT_COMMANDS = [
  previousAttempt,
  nextAttempt,
  onReplay(
    'pin-attempt',
    { title: 'Pin the selection, to overlay another', shortTitle: 'Pin' },
    ({ steps }) => steps.pin(),
    ({ selection }) => selection,
  ),
  onReplay(
    'overlay-attempt',
    { title: 'Overlay the selection on the pinned one', shortTitle: 'Overlay' },
    ({ steps }) => steps.overlayPinned(),
    ({ selection, steps }) => selection && steps.trail.pinned,
  ),
];

const RANGE_COMMANDS = [
  onReplay('mark-from', { title: 'Start the selection here', keys: ['KeyI'] }, (session) =>
    session.mark('from'),
  ),
  onReplay('mark-to', { title: 'End the selection here', keys: ['KeyO'] }, (session) => session.mark('to')),
];

export const addMarker = onReplay(
  'add-marker',
  { title: 'Add a marker…', shortTitle: 'Add…', icon: Bookmark, keys: ['KeyM'] },
  ({ actions }) => actions.addMarker(),
);

export const removeMarker = onReplay(
  'remove-marker',
  { title: 'Remove the marker here', shortTitle: 'Remove' },
  ({ actions }) => actions.removeMarker(),
  ({ memo, frame }) => memo.markers.some((marker) => marker.frame === frame),
);

export const TOOLS = toolCommands(REPLAY, [
  { id: 'select', title: 'Select, move and resize', icon: MousePointer2, keys: ['KeyV'] },
  { id: 'paint', title: 'Paint inputs', icon: Paintbrush, keys: ['KeyB'] },
  { id: 'flick', title: 'Paint or erase flicks', icon: Zap, keys: ['KeyF'] },
  { id: 'erase', title: 'Erase inputs', icon: Eraser, keys: ['KeyE'] },
]);

export const ZOOMS = zoomCommands(onReplay, 'timeline', {
  zoom: (session, direction) => session.zoom(ZOOM ** direction),
  fit: ({ timeline }) => timeline.fit(),
});

export const FRAME_COMMANDS = [
  onReplay('copy', { title: 'Copy the frames', shortTitle: 'Copy', keys: ['$mod+C'] }, ({ actions }) =>
    actions.copy(),
  ),
  onReplay(
    'paste',
    { title: 'Paste over frames', shortTitle: 'Paste over', edits: true, keys: ['$mod+V'] },
    ({ actions }) => actions.paste(false),
  ),
  onReplay(
    'paste-in',
    { title: 'Paste as new frames', shortTitle: 'Paste as new', edits: true, keys: ['$mod+Shift+V'] },
    ({ actions }) => actions.paste(true),
  ),
  onReplay(
    'erase',
    { title: 'Clear the selected inputs', shortTitle: 'Clear', edits: true, keys: ['Delete'] },
    ({ actions }) => actions.erase(),
  ),
  onReplay(
    'insert',
    { title: 'Insert frames', shortTitle: 'Insert', edits: true, repeats: true, keys: ['Insert'] },
    ({ actions }) => actions.insertFrames(),
  ),
  onReplay(
    'delete',
    { title: 'Delete the frames', shortTitle: 'Delete', edits: true, repeats: true, keys: ['Shift+Delete'] },
    ({ actions }) => actions.deleteFrames(),
  ),
];

export const attachVideo = onReplay(
  'attach-video',
  { title: 'Attach a video…', failure: 'No video was attached' },
  ({ actions }) => actions.attachVideo(),
);

export const ANONYMISE_COMMANDS = [
  onReplay('anonymise', { title: 'Anonymise names and text', shortTitle: 'Names and text' }, ({ actions }) =>
    actions.anonymise(false),
  ),
  onReplay(
    'anonymise-all',
    { title: 'Anonymise date and colours too', shortTitle: 'Date and colours too' },
    ({ actions }) => actions.anonymise(true),
  ),
];

const hasVideo = ({ memo }: ReplaySession): boolean => memo.video !== null;
export const setAnchor = onReplay(
  'set-anchor',
  { title: 'Set an anchor in the video', shortTitle: 'Set an anchor' },
  (session) => (session.isAnchoring = true),
  hasVideo,
);
export const detachVideo = onReplay(
  'detach-video',
  { title: 'Detach the video', shortTitle: 'Detach' },
  (session) => ([session.memo.video, session.isAnchoring] = [null, false]),
  hasVideo,
);

export const goToFrame = onReplay('go-to-frame', { title: 'Go to a frame or time…' }, ({ actions }) =>
  actions.askForFrame(),
);
const nextPlayer = onReplay(
  'next-player',
  { title: 'Next player' },
  (session) => {
    const { humans, player } = session;
    session.slot = humans[(humans.findIndex((each) => each === player) + 1) % humans.length]?.slot;
  },
  ({ humans }) => humans.length > 1,
);
export const backToList = onReplay(
  'back-to-list',
  { title: "Back to the library's list", shortTitle: 'Back to the list' },
  (_session, app) => (app.page = 'library'),
  ({ steps }) => steps.playlist !== undefined,
);
export const overlayPlayers = onReplay(
  'overlay-players',
  { title: "Overlay the compared player's frames", shortTitle: 'Overlay the selected frames' },
  ({ steps, compared }) => compared && steps.overlayPlayers(compared),
  ({ selection, compared }) => selection !== undefined && compared !== undefined,
);
export const resetThresholds = onReplay(
  'reset-thresholds',
  { title: 'Reset the timing thresholds', shortTitle: 'Reset to defaults' },
  ({ memo }) => (memo.windows = {}),
  ({ memo }) => Object.keys(memo.windows).length,
);
export const exportDataset = onReplay(
  'export-dataset',
  { title: 'Export a dataset…', failure: NOT_EXPORTED },
  (session) => session.exportDataset(),
  ({ storedMemo }) => storedMemo.isLoaded,
);

export const PANELS = panelCommands(
  REPLAY,
  [
    ['match', 'Match'],
    ['frames', 'Frames'],
    ['stats', 'Stats'],
    ['attempts', 'Tech'],
  ],
  ({ memo }, panel) => (memo.panel = panel),
);

export const MENU: Menu = {
  title: 'Replay',
  session: REPLAY,
  sections: [
    submenu('Tools', TOOLS),
    submenu('View', ZOOMS),
    submenu('Panels', PANELS),
    [previousPress, nextPress, goToFrame, nextPlayer],
    [...RANGE_COMMANDS, addMarker, removeMarker],
    submenu('Frames', FRAME_COMMANDS),
    submenu('Attempts', [...ATTEMPT_COMMANDS, unpin, overlayPlayers, backToList, resetThresholds]),
    submenu('Video', [attachVideo, setAnchor, detachVideo]),
    [...ANONYMISE_COMMANDS, exportDataset],
  ],
};
