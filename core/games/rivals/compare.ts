import { compareBytes } from '../../compare/bytes';
import { type Compare, type Comparison, type Pair, readBoth } from '../../compare/comparison';
import { describeFacts } from '../../formats/facts';
import { distinct, range, runsOf } from '../../lists';
import { plural } from '../../units';
import { factsWithPlayers } from './facts';
import { BUTTONS, IDLE, TAPS } from './replay/buttons';
import type { Inputs } from './replay/inputs';
import { endOf, readReplay, type Replay, SLOTS } from './replay/replay';
import type { Span } from './replay/time';

export interface LaneChange extends Required<Pair<readonly Span[]>> {
  readonly slot: number;
  readonly lane: string;
  /** The frames on which the two versions differ. */
  readonly spans: readonly Span[];
}

export interface ReplayView {
  readonly kind: 'replay';
  readonly frames: number;
  readonly lanes: readonly LaneChange[];
  readonly details: readonly ({ readonly name: string } & Pair<string>)[];
}

/** Gives a lane's value on one frame, or -1 if the lane is empty there. */
type Lane = (flags: number, angle: number) => number;

const LANES: readonly (readonly [title: string, lane: Lane])[] = [
  ['Stick angle', (flags, angle) => (flags & IDLE ? -1 : angle)],
  ...BUTTONS.map(({ title, bit }) => [title, (flags: number) => (flags & bit ? 0 : -1)] as const),
];

function valuesOf(inputs: Inputs | undefined, lane: Lane, frames: number): Int16Array {
  const values = new Int16Array(frames).fill(-1);
  for (let group = 0; inputs && group < inputs.count; group++) {
    const [frame, flags, angle] = [inputs.frameOf(group), inputs.flagsOf(group), inputs.angleOf(group)];
    values.fill(lane(flags & ~TAPS, angle), frame, inputs.nextFrameOf(group));
    values[frame] = lane(flags, angle);
  }
  return values;
}

function laneChanges(replays: Pair<Replay>, frames: number): LaneChange[] {
  const all = range(0, frames - 1);
  const spansWhere = (test: (frame: number) => boolean): Span[] =>
    runsOf(all.filter(test)).map(([from, to]) => ({ from, to }));
  const holds = (values: Int16Array): Span[] => spansWhere((frame) => values[frame] !== -1);
  return SLOTS.flatMap((slot) => {
    const inputs = readBoth(replays, ({ players }) => players.find((player) => player.slot === slot)?.inputs);
    if (inputs.before?.text === inputs.after?.text) return [];
    return LANES.flatMap(([title, lane]) => {
      const [before, after] = [valuesOf(inputs.before, lane, frames), valuesOf(inputs.after, lane, frames)];
      const spans = spansWhere((frame) => before[frame] !== after[frame]);
      return spans.length > 0 ? { slot, lane: title, before: holds(before), after: holds(after), spans } : [];
    });
  });
}

function detailsIn(replay: Replay): Map<string, string> {
  const { title, description } = replay.match;
  const facts = describeFacts({ title, description, ...factsWithPlayers(replay) });
  return new Map(facts.map(({ label, value }) => [label, value]));
}

function detailChanges(replays: Pair<Replay>): ReplayView['details'] {
  const { before, after } = readBoth(replays, detailsIn);
  return distinct([...(before?.keys() ?? []), ...(after?.keys() ?? [])])
    .map((name) => ({ name, before: before?.get(name), after: after?.get(name) }))
    .filter((detail) => detail.before !== detail.after);
}

function reportOf({ lanes, details }: ReplayView): Comparison['details'] {
  const lines = [
    ...details.map(({ name, before = '', after = '' }) => `${name}: ${before} → ${after}`),
    ...lanes.map(
      ({ slot, lane, spans }) =>
        `Player ${slot}, ${lane}: ${plural(spans.length, 'range')}, from frame ${spans[0]?.from ?? 0}`,
    ),
  ];
  return { lines, json: { lanes: lanes.map(({ slot, lane, spans }) => ({ slot, lane, spans })), details } };
}

export const compareReplays: Compare = (path, versions) => {
  const replays = readBoth(versions, (bytes) => readReplay(path, bytes));
  const { before = 0, after = 0 } = readBoth(replays, endOf);
  const frames = Math.max(before, after) + 1;
  const [lanes, details] = [laneChanges(replays, frames), detailChanges(replays)];
  if (lanes.length + details.length === 0) return compareBytes(path, versions);
  const first = Math.min(...lanes.map(({ spans }) => spans[0]?.from ?? Infinity));
  const parts = [
    ...(lanes.length > 0 ? [`${plural(lanes.length, 'lane')} changed, from frame ${first} on`] : []),
    ...(details.length > 0 ? [`different ${details.map(({ name }) => name.toLowerCase()).join(', ')}`] : []),
  ];
  const view: ReplayView = { kind: 'replay', frames, lanes, details };
  return { summary: parts.join('; '), isAlike: false, view, details: reportOf(view) };
};
