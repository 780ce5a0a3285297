// The piano roll as plain shapes, in pixels, with Y down. Only visible shapes are made, none finer than a pixel.
import { type Layer, type MapColours, SERIES, type Shape } from '../../drawing/drawing';
import { type Box, clamp } from '../../geometry/vector';
import { itemAtWrapped, range } from '../../lists';
import { type Colour, cssColour, mixColours } from '../../pictures/picture';
import type { Attempt } from './inputs/attempts';
import { holdsOf, overlapping } from './inputs/holds';
import { BUTTON, type Button, flickOf, wrapAngle, STICK, STRONG_STICK } from './replay/buttons';
import type { Inputs } from './replay/inputs';
import type { Player, Replay } from './replay/replay';
import { clockAt, COUNTDOWN, FRAME_RATE, type Span } from './replay/time';

export const playerColour = (slot: number): Colour => itemAtWrapped(SERIES, slot);
export const playerCssColour = (slot: number): string => cssColour(playerColour(slot));

export interface Lane {
  readonly player: Player;
  readonly kind: 'player' | 'angle' | 'button' | 'attempts';
  readonly button?: Button;
  readonly title: string;
  readonly top: number;
  readonly height: number;
}

const HEIGHTS = { player: 20, angle: 26, button: 14, attempts: 16 };
const COMMON = ['left', 'right', 'up', 'down', 'jump', 'attack', 'special', 'dodge', 'strong'] as const;
const RARE = [...STRONG_STICK, 'tapJump', 'taunt', 'modifier'] as const;

/** Flicks have no lanes, since they are drawn in the lanes of their directions. A CPU gets only a heading. */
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
    for (const name of [...COMMON, ...rare]) add('button', BUTTON[name].title, BUTTON[name]);
    add('attempts', 'Techniques');
  }
  return lanes;
}

export const heightOf = (lanes: readonly Lane[]): number =>
  lanes.reduce((sum, { height }) => sum + height, 0);

/** The visible frames. Frame f covers the interval from f to f + 1. */
export interface Viewport {
  readonly first: number;
  /** Pixels per frame. */
  readonly scale: number;
  readonly width: number;
}

export const leftOf = ({ first, scale }: Viewport, frame: number): number => (frame - first) * scale;
const pixelOf = (view: Viewport, frame: number): number => Math.round(leftOf(view, frame));

const visibleFrames = ({ first, scale, width }: Viewport): Span => ({
  from: Math.floor(first),
  to: Math.ceil(first + width / scale),
});

const box = (left: number, top: number, right: number, bottom: number): Box => ({
  min: [left, top, 0],
  max: [right, bottom, 0],
});

function boxes(all: readonly Box[], colour: Colour, opacity = 1): Shape {
  return { kind: 'boxes', boxes: all, colour, opacity };
}

const label = (text: string, x: number, y: number): Shape => ({ kind: 'label', place: [x, y, 0], text });

/** Spans that touch on the screen become one bar. `spans` must be sorted by first frame. */
function bars(spans: readonly Span[], view: Viewport, top: number, bottom: number): Box[] {
  const found: Box[] = [];
  let [left, right] = [0, -Infinity];
  for (const { from, to } of spans) {
    const start = Math.max(-1, pixelOf(view, from));
    if (start > right) {
      if (right > -Infinity) found.push(box(left, top, right, bottom));
      left = start;
    }
    right = Math.max(right, start + 1, Math.min(view.width, pixelOf(view, to + 1)));
  }
  return right > -Infinity ? [...found, box(left, top, right, bottom)] : found;
}

function angleMarks(inputs: Inputs, view: Viewport, { top, height }: Lane): Box[] {
  const marks: Box[] = [];
  const { from, to } = visibleFrames(view);
  const last = inputs.groupAt(to);
  let drawnTo = -Infinity;
  for (let group = Math.max(0, inputs.groupAt(from)); group <= last; group++) {
    const right = Math.min(view.width, pixelOf(view, inputs.nextFrameOf(group)));
    if (right <= drawnTo || !(inputs.flagsOf(group) & STICK)) continue;
    const left = clamp(pixelOf(view, inputs.frameOf(group)), -1, right - 1);
    const y = Math.round(top + 2 + (1 - wrapAngle(inputs.angleOf(group)) / 360) * (height - 6));
    marks.push(box(left, y, right, y + 2));
    drawnTo = right;
  }
  return marks;
}

/** In pixels. */
const LETTER_WIDTH = 5.6;

function attemptShapes(attempts: readonly Attempt[], view: Viewport, lane: Lane, colour: Colour): Shape[] {
  const { from, to } = visibleFrames(view);
  const bottom = lane.top + lane.height;
  const shown = attempts.filter((attempt) => attempt.to >= from && attempt.from <= to);
  const labels = shown.flatMap(({ from: start, technique }, index) => {
    const [left, next] = [leftOf(view, start), leftOf(view, shown[index + 1]?.from ?? Infinity)];
    return next - left > LETTER_WIDTH * technique.length + 6 ? label(technique, left - 1, bottom) : [];
  });
  const starts = shown.map((attempt) => ({ from: attempt.from, to: attempt.from - 1 }));
  return [
    boxes(bars(shown, view, bottom - 3, bottom - 1), colour),
    boxes(bars(starts, view, lane.top + 3, bottom - 1), colour),
    ...labels,
  ];
}

function koShapes({ koLog }: Replay, view: Viewport, { player, top, height }: Lane, colour: Colour): Shape[] {
  const kos = koLog?.kos.filter(({ slot }) => slot === player.slot) ?? [];
  const lefts = kos.map(({ frame }) => pixelOf(view, frame));
  const marks = lefts.map((left) => box(left, top + 2, left + 3, top + height - 2));
  return [boxes(marks, colour), ...lefts.map((left) => label('KO', left + 1, top + height - 2))];
}

function holdBars(button: Button | undefined, view: Viewport, lane: Lane, inset: number): Box[] {
  const holds = button ? overlapping(holdsOf(lane.player.inputs, button), visibleFrames(view)) : [];
  return bars(holds, view, lane.top + inset, lane.top + lane.height - inset);
}

const FRAME_STEPS = [1, 2, 5, 10, 30];
const SECOND_STEPS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200];
const TICK_STEPS = [...FRAME_STEPS, ...SECOND_STEPS.map((seconds) => seconds * FRAME_RATE)];
const TICK_PIXELS = 56;

/** The ruler shows frame numbers when zoomed in, and the match clock when zoomed out. */
export function ticksIn(view: Viewport): { frame: number; text: string }[] {
  const step = TICK_STEPS.find((each) => each * view.scale >= TICK_PIXELS);
  if (step === undefined) return [];
  const [origin, { from, to }] = [step < FRAME_RATE ? 0 : COUNTDOWN, visibleFrames(view)];
  return range(Math.ceil((from - origin) / step), Math.floor((to - origin) / step)).map((count) => {
    const frame = origin + count * step;
    return { frame, text: origin === 0 ? String(frame) : clockAt(frame).slice(0, -3) };
  });
}

/** From this many pixels per frame, every frame gets a grid line. */
const MIN_GRID_SCALE = 7;

function backdrop(lanes: readonly Lane[], view: Viewport, colours: MapColours): Shape[] {
  const bottom = heightOf(lanes);
  const laneBox = ({ top, height }: Lane): Box => box(0, top, view.width, top + height);
  const gridLine = (frame: number): Box => box(pixelOf(view, frame), 0, pixelOf(view, frame) + 1, bottom);
  const ticks = ticksIn(view).map(({ frame }) => frame);
  const { from, to } = visibleFrames(view);
  return [
    boxes(lanes.filter((_, index) => index % 2 === 1).map(laneBox), colours.ink, 0.035),
    boxes(lanes.filter(({ kind }) => kind === 'player').map(laneBox), colours.ink, 0.07),
    boxes([box(0, 0, Math.max(0, leftOf(view, COUNTDOWN + 1)), bottom)], colours.faint, 0.2),
    boxes(view.scale < MIN_GRID_SCALE ? [] : range(from, to).map(gridLine), colours.ink, 0.05),
    boxes(ticks.map(gridLine), colours.ink, 0.1),
    boxes([gridLine(COUNTDOWN + 1)], colours.ink, 0.6),
  ];
}

export function rollLayer(
  replay: Replay,
  lanes: readonly Lane[],
  view: Viewport,
  colours: MapColours,
  attempts: ReadonlyMap<Player, readonly Attempt[]>,
): Layer {
  function laneShapes(lane: Lane): Shape[] {
    const { player, kind, button } = lane;
    const colour = playerColour(player.slot);
    if (kind === 'player') return koShapes(replay, view, lane, colours.error);
    if (kind === 'angle') return [boxes(angleMarks(player.inputs, view, lane), colour)];
    if (kind === 'attempts') return attemptShapes(attempts.get(player) ?? [], view, lane, colours.faint);
    return [
      boxes(holdBars(button, view, lane, 2), colour),
      boxes(holdBars(flickOf(button), view, lane, 5), mixColours(colour, colours.ink, 0.9)),
    ];
  }
  return [...backdrop(lanes, view, colours), ...lanes.flatMap(laneShapes)];
}

/** Splits the match into equal parts, and gives each part's input changes as a fraction of the busiest part's. */
export function activityOf(inputs: Inputs, end: number, parts: number): number[] {
  const groupAfter = (part: number): number => inputs.groupAt((part * end) / parts);
  const counts = range(1, parts).map((part) => groupAfter(part) - groupAfter(part - 1));
  const max = Math.max(1, ...counts);
  return counts.map((count) => count / max);
}
