// Runs the real machine, and records each test that it makes, with the controls that its two sides came from.
import { itemAt } from '../../../../../lists';
import { combine, functionIn, getterInArgument, isComparison, NO_JOIN, OPERATOR } from '../../bytecode';
import { type NerpFunction, STOP } from '../../functions';
import { Machine, ScriptCrash } from '../../run/machine';
import { REGISTER_COUNT } from '../../run/state';
import type { World } from '../../run/world';
import type { Control, Controls } from '../controls';

/** One reading that a value was worked out from: it changes by `factor` for each 1 that the reading changes. */
export type Source = { readonly factor: number; readonly value: number; readonly tick: number } & (
  { readonly control: Control } | { readonly chance: NerpFunction; readonly draw: number }
);

export interface Test {
  /** The same for each run of one test in the script. */
  readonly id: number;
  readonly left: number;
  readonly comparison: number;
  readonly right: number;
  readonly holds: boolean;
  /** Those of `left - right`. */
  readonly sources: readonly Source[];
}

/** A word can be tested both by itself and in a comparison, so it has two ids. */
export const wordOfTest = ({ id }: Test): number => id >> 1;

export interface Trace {
  readonly tests: Test[];
  /** The closing words that were come to, as twice their index, and 1 more if they were taken. */
  readonly branches: number[];
  /** The controls that were passed as arguments. */
  readonly passed: { readonly control: Control; readonly value: number }[];
  /** Hashes: of all that the run did, and of its jumps and its `Stop` alone. */
  path: number;
  route: number;
  usesChance: boolean;
  /** Why the game would crash or hang here. */
  crash?: { readonly index: number; readonly message: string };
}

/** What the tracer keeps from tick to tick. */
export interface Memory {
  /** By register. */
  readonly sources: readonly (readonly Source[])[];
  readonly draws: number;
  readonly crystalsPut: number;
}

const NONE: readonly Source[] = [];
const MAX_SOURCES = 8;
/** A long loop repeats the same few tests. */
const MAX_RECORDED = 20_000;

export const EMPTY_MEMORY: Memory = { sources: Array(REGISTER_COUNT).fill(NONE), draws: 0, crystalsPut: 0 };

export const mixHash = (hash: number, value: number): number => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

function summed(a: readonly Source[], b: readonly Source[], sign: number): readonly Source[] {
  if (b.length === 0) return a;
  const all = [...a];
  for (const source of b) {
    const same = all.findIndex(
      (each) =>
        'control' in each &&
        'control' in source &&
        each.control === source.control &&
        each.tick === source.tick,
    );
    const factor = sign * source.factor + (all[same]?.factor ?? 0);
    all[same < 0 ? all.length : same] = { ...source, factor };
  }
  return all.slice(-MAX_SOURCES);
}

const registerOf = (key = ''): number => (key.startsWith('register.') ? Number(key.slice(-1)) : -1);

const isAction = (word: number | undefined): boolean => (functionIn(word)?.id ?? STOP) !== STOP;

const newTrace = (): Trace => ({ tests: [], branches: [], passed: [], path: 0, route: 0, usesChance: false });

export class Tracer {
  memory = EMPTY_MEMORY;
  /** How many values and statements have been run. */
  work = 0;

  readonly #machine: Machine;
  #trace = newTrace();
  #tick = 0;
  /** The branches of this tick since the trace became full, which are recorded only once. */
  readonly #late = new Set<number>();
  /** Where the latest getter's result came from. Undefined after a constant. */
  #latest: readonly Source[] | undefined;
  /** The same for the condition, for as long as it is one value that has not been tested. */
  #untested: { readonly index: number; readonly sources: readonly Source[] } | undefined;

  constructor(
    private readonly words: Uint32Array,
    private readonly world: World,
    private readonly controls: Controls,
  ) {
    this.#machine = new Machine(words, (called, args) => this.#call(called, args));
    this.#machine.onValue = (value) => this.#value(value);
    this.#machine.onClose = (isTaken) => this.#close(isTaken);
  }

  run(tick: number): Trace {
    [this.#trace, this.#tick, this.#latest, this.#untested] = [newTrace(), tick, undefined, undefined];
    if (this.#late.size > 0) this.#late.clear();
    try {
      this.#machine.run();
    } catch (thrown) {
      if (!(thrown instanceof ScriptCrash)) throw thrown;
      this.#trace.crash = { index: this.#machine.index, message: thrown.message };
    }
    return this.#trace;
  }

  #call(called: NerpFunction, args: Uint32Array): number {
    const [first, second] = [args[0] ?? 0, args[1] ?? 0];
    const result = this.world.call(called, args);
    if (called.returns) this.#read(called, called.params.length > 0 ? first : undefined, result);
    else this.#act(called, first, second);
    return result;
  }

  #read(getter: NerpFunction, pointer: number | undefined, value: number): void {
    const [key] = getter.reads;
    const [control, tick] = [this.controls.of(getter, pointer), this.#tick];
    if (pointer !== undefined) this.#trace.path = mixHash(this.#trace.path, pointer);
    if (control) {
      this.#latest = [{ control, factor: 1, value, tick }];
      const isArgument = functionIn(this.words[this.#machine.index]) !== getter;
      if (isArgument && this.#trace.passed.length < MAX_SOURCES) this.#trace.passed.push({ control, value });
    } else if (key === 'random') {
      const draw = this.memory.draws + 1;
      this.memory = { ...this.memory, draws: draw };
      this.#latest = [{ chance: getter, draw, factor: 1, value, tick }];
      this.#trace.usesChance = true;
    } else {
      this.#latest = key === undefined ? undefined : (this.memory.sources[registerOf(key)] ?? NONE);
    }
  }

  #act(called: NerpFunction, first: number, second: number): void {
    const { memory } = this;
    const register = registerOf(called.writes[0]);
    if (register >= 0) {
      const isRead = getterInArgument(this.words[this.#machine.index + 1] ?? 0) !== undefined;
      const [before, given] = [itemAt(memory.sources, register), (isRead ? this.#latest : undefined) ?? NONE];
      const after = called.op === 'set' ? given : summed(before, given, called.op === 'add' ? 1 : -1);
      if (after !== before) this.memory = { ...memory, sources: memory.sources.with(register, after) };
    } else if (called.params.length > 0) {
      // Only a register changes evenly with its argument, so another argument makes another path.
      this.#trace.path = mixHash(mixHash(this.#trace.path, first), called.params.length > 1 ? second : 0);
      const put = this.controls.crystalsPutBy(called, first, second);
      if (put > 0) this.memory = { ...memory, crystalsPut: memory.crystalsPut + put };
    }
    this.#latest = undefined;
  }

  #value(value: number): void {
    const { index, join, isNegating, condition } = this.#machine;
    let sources = this.#latest;
    this.#latest = undefined;
    this.work++;
    if (isNegating && sources) {
      this.#test(2 * index, value, OPERATOR.equal, 0, sources);
      sources = undefined;
    }
    if (join === NO_JOIN) {
      this.#untested = sources && { index, sources };
    } else if (isComparison(join)) {
      const right = isNegating ? Number(value === 0) : value;
      const difference = summed(this.#untested?.sources ?? NONE, sources ?? NONE, -1);
      if (this.#untested ?? sources) this.#test(2 * index + 1, condition, join, right, difference);
      this.#untested = undefined;
    } else {
      this.#testCondition();
      if (sources) this.#test(2 * index, value, OPERATOR.unequal, 0, sources);
    }
  }

  #testCondition(): void {
    const untested = this.#untested;
    if (untested)
      this.#test(2 * untested.index, this.#machine.condition, OPERATOR.unequal, 0, untested.sources);
    this.#untested = undefined;
  }

  #test(id: number, left: number, comparison: number, right: number, sources: readonly Source[]): void {
    const [trace, holds] = [this.#trace, combine(left, comparison, right) !== 0];
    trace.path = mixHash(trace.path, 2 * id + Number(holds));
    if (trace.tests.length < MAX_RECORDED) trace.tests.push({ id, left, comparison, right, holds, sources });
  }

  #close(isTaken: boolean): void {
    const [trace, { index }] = [this.#trace, this.#machine];
    const branch = 2 * index + Number(isTaken);
    this.#testCondition();
    this.work++;
    if (trace.branches.length < MAX_RECORDED || !this.#late.has(branch)) trace.branches.push(branch);
    if (trace.branches.length >= MAX_RECORDED) this.#late.add(branch);
    if (isTaken && !isAction(this.words[index])) trace.route = mixHash(trace.route, index + 1);
  }
}
