import type { NerpFunction } from '../functions';
import type { Simulation } from '../run/simulation';
import { World } from '../run/world';

/** An endless loop runs for millions of words, so only its first iterations are traced. */
export const MAX_STEPS = 20_000;

/** The point just before a word runs. A step past the last word means the end of the tick. */
export interface Position {
  readonly tick: number;
  readonly step: number;
}

export const END_OF_TICK = Number.MAX_SAFE_INTEGER;

export const comparePositions = (a: Position, b: Position): number => a.tick - b.tick || a.step - b.step;

export interface TracedCall {
  readonly called: NerpFunction;
  readonly args: readonly number[];
  readonly result: number;
}

export interface Step {
  readonly index: number;
  /** The condition before the word ran. */
  readonly condition: number;
  /** Getters in its arguments first, then the word's own function. */
  readonly calls: TracedCall[];
}

export const tracedCall = (called: NerpFunction, args: Uint32Array, result: number): TracedCall => ({
  called,
  args: [...args.subarray(0, called.params.length)],
  result,
});

export const formatCall = ({ called, args }: TracedCall): string =>
  [called.name, ...args.map((arg) => arg | 0)].join(' ');

/** Replays a tick word by word. Returns its steps, the world at `step`, and the world before the tick. */
export function trace(simulation: Simulation, { tick, step }: Position) {
  const { machine } = simulation;
  const snapshot = (): World => World.withValues(simulation.world.level, simulation.world.values);
  const steps: Step[] = [];
  let world: World | undefined;

  simulation.seek(tick - 1);
  const before = snapshot();
  machine.onWord = () => {
    if (steps.length === step) world ??= snapshot();
    if (steps.length < MAX_STEPS)
      steps.push({ index: machine.index, condition: machine.condition, calls: [] });
  };
  simulation.listener = (...call) =>
    steps.length < MAX_STEPS && steps.at(-1)?.calls.push(tracedCall(...call));
  simulation.advance();
  machine.onWord = simulation.listener = undefined;
  return { steps, world: world ?? snapshot(), before };
}
