import type { NerpFunction } from '../functions';
import type { Simulation } from '../run/simulation';
import { World } from '../run/world';

/** An endless loop runs for millions of words; its first turns tell the story. */
export const MAX_STEPS = 20_000;

/** Just before a word of a tick. One past its last word is the end of the tick. */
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
  /** Before the word ran. */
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

/** Plays a tick again word by word, and gives the world as it was at a step of it. */
export function trace(
  simulation: Simulation,
  { tick, step }: Position,
): { steps: Step[]; world: World; before: World } {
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
