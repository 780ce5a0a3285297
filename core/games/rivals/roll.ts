// The piano roll as plain shapes, in pixels, with Y down. Only what is on show is made, and never finer than a pixel.
import { type MapColours, type Layer, SERIES, type Shape } from '../../drawing/drawing';
import type { Box } from '../../geometry/vector';
import { itemAround, range } from '../../lists';
import { type Colour, mixColours } from '../../pictures/picture';
import type { Attempt } from './inputs/attempts';
import { holdsOf, overlapping } from './inputs/holds';
import { BUTTON, type Button, type ButtonName, DIRECTIONS, reduced, STICK } from './replay/buttons';
import type { Inputs } from './replay/inputs';
import type { Player, Replay } from './replay/replay';
import { clockAt, COUNTDOWN, FRAME_RATE, type Span } from './replay/time';

export const playerPaint = (slot: number): Colour => itemAround(SERIES, slot);

export interface Lane {
  readonly player: Player;
  readonly kind: 'player' | 'angle' | 'button' | 'attempts';
  readonly button?: Button;
  readonly title: string;
  readonly top: number;
  readonly height: number;
}

const HEIGHTS = { player: 20, angle: 26, button: 14, attempts: 16 };
const USUAL: readonly ButtonName[] = [
  'left',
  'right',
  'up',
  'down',
  'jump',
  'attack',
  'special',
  'dodge',
  'strong',
];
const RARE: readonly ButtonName[] = [
  'strongLeft',
  'strongRight',
  'strongUp',
  'strongDown',
  'tapJump',
  'taunt',
  'modifier',
];

/** A flick is marked in the lane of its direction. A CPU has only its heading. */
export function lanesOf({ players }: Replay, showsUnused: boolean, stretch = 1): Lane[] {
  const lanes: Lane[] = [];
  let top = 0;
  for (const player of players) {
    function add(kind: Lane['kind'], title: string, button?: Button): void {
      const height = Math.floor(stretch * HEIGHTS[kind]);
      lanes.push({ player, kind, button, title, top, height });
      top += height;
    }
    add('player', player.facts.name);
    if (!player.facts.human) continue;
    add('angle', 'Stick angle');
    const rare = RARE.filter((name) => showsUnused || holdsOf(player.inputs, BUTTON[name]).length > 0);
    for (const name of [...USUAL, ...rare]) add('button', BUTTON[name].title, BUTTON[name]);
    add('attempts', 'Attempts');
  }
  return lanes;
}

export const flickOf = (button: Button | undefined): Button | undefined =>
  DIRECTIONS.find(({ held }) => held === button)?.flick;

/** The frames on show. Frame f reaches from f to f + 1. */
export interface Window {
  readonly first: number;
  /** Pixels for each frame. */
  readonly scale: number;
  readonly width: number;
}

export const leftOf = ({ first, scale }: Window, frame: number): number => (frame - first) * scale;

export const shownIn = ({ first, scale, width }: Window): Span => ({
  from: Math.floor(first),
  to: Math.ceil(first + width / scale),
});

const box = (left: number, top: number, right: number, bottom: number): Box => ({
  min: [left, top, 0],
  max: [right, bottom, 0],
});

const boxes = (all: readonly Box[], colour: Colour, opacity = 1): Shape => ({
  kind: 'boxes',
  boxes: all,
  colour,
  opacity,
});

/** Spans that touch on the screen become one bar. They must be in order of their first frames. */
function bars(spans: readonly Span[], window: Window, top: number, bottom: number): Box[] {
  const found: Box[] = [];
  let [left, right] = [0, -Infinity];
  for (const { from, to } of spans) {
    const start = Math.max(-1, Math.round(leftOf(window, from)));
    if (start > right) {
      if (right > -Infinity) found.push(box(left, top, right, bottom));
      left = start;
    }
    right = Math.max(right, start + 1, Math.min(window.width, Math.round(leftOf(window, to + 1))));
  }
  return right > -Infinity ? [...found, box(left, top, right, bottom)] : found;
}

function angleMarks(inputs: Inputs, window: Window, { top, height }: Lane): Box[] {
  const marks: Box[] = [];
  const { from, to } = shownIn(window);
  let drawn = -Infinity;
  for (
    let group = Math.max(0, inputs.groupAt(from));
    group < inputs.count && inputs.frameOf(group) <= to;
    group++
  ) {
    const right =
      group + 1 < inputs.count
        ? Math.min(window.width, Math.round(leftOf(window, inputs.frameOf(group + 1))))
        : window.width;
    if (right <= drawn || !(inputs.flagsOf(group) & STICK)) continue;
    const y = Math.round(top + 2 + (1 - reduced(inputs.angleOf(group)) / 360) * (height - 6));
    marks.push(
      box(
        Math.max(-1, Math.min(right - 1, Math.round(leftOf(window, inputs.frameOf(group))))),
        y,
        right,
        y + 2,
      ),
    );
    drawn = right;
  }
  return marks;
}

/** In pixels. */
const LETTER_WIDTH = 5.6;

function attemptShapes(
  attempts: readonly Attempt[],
  window: Window,
  { top, height }: Lane,
  colours: MapColours,
): Shape[] {
  const { from, to } = shownIn(window);
  const shown = attempts.filter((attempt) => attempt.to >= from && attempt.from <= to);
  const labels = shown.flatMap(({ from: start, technique }, index): Shape[] => {
    const [left, next] = [leftOf(window, start), leftOf(window, shown[index + 1]?.from ?? Infinity)];
    return next - left > LETTER_WIDTH * technique.length + 6
      ? [{ kind: 'label', place: [left - 1, top + height, 0], text: technique }]
      : [];
  });
  const starts = shown.map((attempt) => ({ from: attempt.from, to: attempt.from - 1 }));
  return [
    boxes(bars(shown, window, top + height - 3, top + height - 1), colours.faint),
    boxes(bars(starts, window, top + 3, top + height - 1), colours.faint),
    ...labels,
  ];
}

function laneShapes(
  lane: Lane,
  { koLog }: Replay,
  window: Window,
  colours: MapColours,
  attemptsOf: (player: Player) => readonly Attempt[],
): Shape[] {
  const { player, button, top, height } = lane;
  const paint = playerPaint(player.slot);
  if (lane.kind === 'angle') return [boxes(angleMarks(player.inputs, window, lane), paint)];
  if (lane.kind === 'attempts') return attemptShapes(attemptsOf(player), window, lane, colours);
  if (!button) {
    const kos = (koLog?.kos ?? [])
      .filter(({ slot }) => slot === player.slot)
      .map(({ frame }) => Math.round(leftOf(window, frame)));
    const labels = kos.map((left): Shape => ({
      kind: 'label',
      place: [left + 1, top + height - 2, 0],
      text: 'KO',
    }));
    return [
      boxes(
        kos.map((left) => box(left, top + 2, left + 3, top + height - 2)),
        colours.error,
      ),
      ...labels,
    ];
  }
  const shown = (each: Button | undefined): Span[] =>
    each ? overlapping(holdsOf(player.inputs, each), shownIn(window)) : [];
  return [
    boxes(bars(shown(button), window, top + 2, top + height - 2), paint),
    boxes(
      bars(shown(flickOf(button)), window, top + 5, top + height - 5),
      mixColours(paint, colours.ink, 0.9),
    ),
  ];
}

const FRAME_STEPS = [1, 2, 5, 10, 30];
const SECOND_STEPS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200].map(
  (seconds) => seconds * FRAME_RATE,
);
const TICK_PIXELS = 56;

/** Frame numbers close up, and the match's clock from afar. */
export function ticksIn(window: Window): { frame: number; text: string }[] {
  const step =
    [...FRAME_STEPS, ...SECOND_STEPS].find((each) => each * window.scale >= TICK_PIXELS) ?? Infinity;
  const [origin, { from, to }] = [step < FRAME_RATE ? 0 : COUNTDOWN, shownIn(window)];
  if (step === Infinity) return [];
  return range(Math.ceil((from - origin) / step), Math.floor((to - origin) / step)).map((count) => {
    const frame = origin + count * step;
    return { frame, text: origin === 0 ? String(frame) : clockAt(frame).slice(0, -3) };
  });
}

/** Pixels for each frame, from which every frame has a line. */
const CELLS_FROM = 7;

function backdrop(lanes: readonly Lane[], window: Window, colours: MapColours): Shape[] {
  const bottom = lanes.reduce((total, { height }) => total + height, 0);
  const across = ({ top, height }: Lane): Box => box(0, top, window.width, top + height);
  const down = (frame: number): Box =>
    box(Math.round(leftOf(window, frame)), 0, Math.round(leftOf(window, frame)) + 1, bottom);
  const { from, to } = shownIn(window);
  return [
    boxes(lanes.filter((_, index) => index % 2 === 1).map(across), colours.ink, 0.035),
    boxes(lanes.filter(({ kind }) => kind === 'player').map(across), colours.ink, 0.07),
    boxes([box(0, 0, Math.max(0, leftOf(window, COUNTDOWN + 1)), bottom)], colours.faint, 0.2),
    boxes(window.scale < CELLS_FROM ? [] : range(from, to).map(down), colours.ink, 0.05),
    boxes(
      ticksIn(window).map(({ frame }) => down(frame)),
      colours.ink,
      0.1,
    ),
    boxes([down(COUNTDOWN + 1)], colours.ink, 0.6),
  ];
}

export function rollLayer(
  replay: Replay,
  lanes: readonly Lane[],
  window: Window,
  colours: MapColours,
  attemptsOf: (player: Player) => readonly Attempt[],
): Layer {
  return [
    ...backdrop(lanes, window, colours),
    ...lanes.flatMap((lane) => laneShapes(lane, replay, window, colours, attemptsOf)),
  ];
}

/** For each of so many equal parts of the match, how much changed in it, as a share of the most. */
export function activityOf(inputs: Inputs, end: number, parts: number): number[] {
  const counts = range(1, parts).map(
    (part) => inputs.groupAt((part * end) / parts) - inputs.groupAt(((part - 1) * end) / parts),
  );
  const max = Math.max(1, ...counts);
  return counts.map((count) => count / max);
}
