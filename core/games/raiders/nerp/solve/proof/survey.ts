// Follows every play at once, tick after tick, until no new state turns up. What it never sees cannot happen.
import { getOrInsert, itemAt, minBy } from '../../../../../lists';
import { NO_PROGRESS, type Progress } from '../../../../../progress';
import type { Coverage, Flow } from '../../flow';
import type { Statement } from '../../statements';
import type { Controls } from '../controls';
import { intersect, isSameSet, isSubset, union, type ValueSet, widen } from '../value-set';
import { SetMachine } from './set-machine';
import { SetWorld } from './set-world';
import { PRECISION, type State, Variables } from './variables';

/** All that plays can do, and perhaps more. */
export interface Survey {
  readonly coverage: Coverage;
  readonly outcomes: ReadonlySet<string>;
  readonly messages: ValueSet;
  readonly maxCrystals: number;
  /** By word: what a getter can give there. */
  readonly values: ReadonlyMap<number, ValueSet>;
  /** The closing words of the actions that always crash the game. */
  readonly crashes: readonly number[];
}

export interface Depth {
  /** The terms that one attempt may work out. */
  readonly maxWork: number;
  /** How many values of a register are told apart. */
  readonly maxExact: number;
}

/** A quick survey is enough for nearly every script. */
export const DEPTHS = {
  quick: { maxWork: 400_000, maxExact: 128 },
  deep: { maxWork: 4_000_000, maxExact: 40_000 },
} as const satisfies Record<string, Depth>;

/** After this many attempts that were too detailed, every register is merged. */
const MAX_ATTEMPTS = 4;

class Explorer {
  readonly machine: SetMachine;
  readonly world: SetWorld;
  /** The states in which a tick can start, by the variables that keep them apart. */
  readonly #starts = new Map<string, State>();
  readonly #apart: readonly number[];

  constructor(
    private readonly flow: Flow,
    controls: Controls,
    private readonly variables: Variables,
    maxWork: number,
    forced: number | undefined,
  ) {
    this.world = new SetWorld(controls, variables);
    this.machine = new SetMachine(flow, this.world, maxWork, forced);
    this.#apart = variables.all.flatMap(({ keepsApart }, index) => (keepsApart ? index : []));
  }

  run(progress: Progress): void {
    const toRun = new Set<string>();
    const offer = (state: State): void => {
      const key = this.#remember(this.#starts, state);
      if (key !== undefined) toRun.add(key);
    };
    offer(this.world.start);
    for (const key of toRun) {
      if (this.machine.isExhausted) return;
      progress.advance(0);
      // Deleting it lets the loop come to it again, if the state grows.
      toRun.delete(key);
      for (const end of this.#runTick(this.#starts.get(key) ?? [])) this.world.nextTicks(end).forEach(offer);
    }
  }

  /** The slot of the register that has had the most different values. */
  get busiestSlot(): number | undefined {
    const states = [...this.#starts.values()];
    const countOf = (index: number): number => new Set(states.map((state) => state[index]?.join())).size;
    const counters = this.#apart.filter((index) => itemAt(this.variables.all, index).isCounter);
    return this.variables.all[minBy(counters, (index) => -countOf(index)) ?? -1]?.slot;
  }

  /** Runs the statements in the order of the text, so that ways which part meet again before going on. */
  #runTick(start: State): State[] {
    const waiting = new Map<Statement, State[]>([[this.flow.at(0), [start]]]);
    const looped = new Map<Statement, Map<string, State>>();
    const ends: State[] = [];
    for (let statement; (statement = minBy(waiting.keys(), (each) => each.start));) {
      const [states, from] = [waiting.get(statement) ?? [], statement.start];
      waiting.delete(statement);
      const goOn = (state: State, next: Statement | undefined): void => {
        let passed: State | undefined = state;
        if (next && next.start <= from) {
          const seen = getOrInsert(looped, next, () => new Map<string, State>());
          passed = seen.get(this.#remember(seen, state) ?? '');
        }
        if (passed) this.#merge(next ? getOrInsert(waiting, next, () => []) : ends, passed);
      };
      for (const state of states) if (!this.machine.isExhausted) this.machine.step(state, statement, goOn);
    }
    return ends;
  }

  #merge(states: State[], state: State): void {
    this.machine.work += states.length >> 2;
    const index = states.findIndex((other) =>
      this.#apart.every((each) => isSameSet(itemAt(state, each), itemAt(other, each))),
    );
    if (index < 0) states.push(state);
    else states[index] = joined(itemAt(states, index), state);
  }

  /** Widens a state and adds it to those seen. Returns its key, unless it adds nothing. */
  #remember(seen: Map<string, State>, state: State): string | undefined {
    this.machine.work += state.length >> 2;
    const widened = this.variables.all.map(({ cuts, limit }, index) =>
      intersect(widen(itemAt(state, index), cuts), limit),
    );
    const key = this.#apart.map((index) => widened[index]).join(' ');
    const known = seen.get(key);
    if (known?.every((values, index) => isSubset(itemAt(widened, index), values))) return undefined;
    seen.set(key, known ? joined(known, widened) : widened);
    return key;
  }
}

const joined = (a: State, b: State): State => a.map((values, index) => union(values, itemAt(b, index)));

export interface SurveyOptions extends Depth {
  /** The closing word of a statement that is taken to go both ways. */
  readonly forced?: number;
  readonly isOneAttempt?: boolean;
  readonly progress?: Progress;
}

/** Tries again with less detail for as long as there are too many states. Undefined if even the least is too much. */
export function survey(flow: Flow, controls: Controls, options: SurveyOptions): Survey | undefined {
  const { maxWork, maxExact, forced, progress = NO_PROGRESS } = options;
  const precisions = new Map<number, number>();
  for (let attempt = 0; attempt <= MAX_ATTEMPTS; attempt++) {
    const precisionOf = (slot: number): number =>
      attempt === MAX_ATTEMPTS ? PRECISION.merged : (precisions.get(slot) ?? PRECISION.exact);
    const variables = new Variables(flow, controls, precisionOf, maxExact);
    const explorer = new Explorer(flow, controls, variables, maxWork, forced);
    explorer.run(progress);
    const { machine, world } = explorer;
    if (!machine.isExhausted) {
      const crashes = [...machine.crashes].flatMap(([index, isAlways]) => (isAlways ? index : []));
      const { outcomes, messages, maxCrystals } = world;
      return { coverage: machine.coverage, values: machine.values, outcomes, messages, maxCrystals, crashes };
    }
    const slot = explorer.busiestSlot;
    if (slot === undefined || options.isOneAttempt) break;
    precisions.set(slot, precisionOf(slot) + 1);
  }
  return undefined;
}
