// The interpreter, on sets of values. Where a test could go either way, the state is split and both are followed.
import { itemAt } from '../../../../../lists';
import { constantValue, getterInArgument, isComparison, NO_JOIN, OPERATOR } from '../../bytecode';
import { type Call, type Coverage, fixedResultOf, type Flow, SKIPPED, TAKEN } from '../../flow';
import type { Statement, Term } from '../../statements';
import { ONE, only, oppositeOf, union, type ValueSet, ZERO } from '../value-set';
import { narrowed, type Operand, type SetWorld, valuesOf } from './set-world';
import type { State } from './variables';

type Case = readonly [State, Operand];

/** Splits a state into where a comparison gives 1 and where it gives 0. */
function compare(state: State, left: Operand, comparison: number, right: Operand): Case[] {
  const holds = narrowed(state, left, comparison, right);
  if (!holds) return [[state, ZERO]];
  const fails = narrowed(state, left, oppositeOf(comparison), right);
  const cases: Case[] = [[holds, ONE]];
  if (fails) cases.push([fails, ZERO]);
  return cases;
}

const isDecided = ([, value]: Case): boolean => value === ONE || value === ZERO;

const truthOf = (each: Case): Case[] => (isDecided(each) ? [each] : compare(...each, OPERATOR.unequal, ZERO));

function combine([state, condition]: Case, join: number, value: Operand): Case[] {
  if (join === NO_JOIN) return [[state, value]];
  if (isComparison(join)) return compare(state, condition, join, value);
  const decisive = join === OPERATOR.and ? ZERO : ONE;
  return truthOf([state, condition]).flatMap((left) =>
    left[1] === decisive ? [left] : truthOf([left[0], value]),
  );
}

export class SetMachine {
  readonly coverage: Coverage;
  /** By word: what each getter in a condition has given, and each argument has been. */
  readonly values = new Map<number, ValueSet>();
  /** The closing words of actions that have done nothing but crash the game. */
  readonly crashes = new Map<number, boolean>();
  /** How many terms have been worked out. */
  work = 0;

  /** `forced` is the closing word of a statement that is to go both ways, whatever its condition. */
  constructor(
    private readonly flow: Flow,
    private readonly world: SetWorld,
    private readonly maxWork: number,
    private readonly forced?: number,
  ) {
    this.coverage = new Uint8Array(flow.words.length + 1);
  }

  get isExhausted(): boolean {
    return this.work > this.maxWork;
  }

  /** Runs one statement, and hands each resulting state to `goOn`, with the statement that comes next. */
  step(state: State, statement: Statement, goOn: (state: State, next: Statement | undefined) => void): void {
    const { index, closer } = statement;
    for (const [tested, result] of this.#test(state, statement)) {
      const isTaken = result === ONE;
      this.coverage[index] = itemAt(this.coverage, index) | (isTaken ? TAKEN : SKIPPED);
      const call = isTaken && closer === 'action' ? this.flow.callAt(index) : undefined;
      const next = this.flow.after(statement, isTaken);
      for (const each of call ? this.#perform(tested, call) : [tested]) goOn(each, next);
    }
  }

  #test(state: State, statement: Statement): Case[] {
    this.work++;
    if (statement.index === this.forced) return [ZERO, ONE].map((result) => [state, result]);
    const fixed = fixedResultOf(this.flow.words, statement);
    // A label ends a condition, whose getters still run.
    if (fixed !== undefined && (statement.closer !== 'label' || statement.terms.length === 0))
      return [[state, fixed ? ONE : ZERO]];
    let cases: Case[] = [[state, ZERO]];
    for (const term of statement.terms) {
      this.work += cases.length;
      if (this.isExhausted) return [];
      // Most of a proof's time is spent here, and `flatMap` would double it.
      const next: Case[] = [];
      for (const [before, condition] of cases)
        for (const [after, value] of this.#read(before, term))
          next.push(...combine([after, condition], term.join, value));
      cases = next;
    }
    if (statement.closer === 'label') return cases.map(([after]) => [after, ONE]);
    return cases.every(isDecided) ? cases : cases.flatMap(truthOf);
  }

  #read(state: State, { index, getter, isNegated }: Term): Case[] {
    const call = getter && this.flow.callAt(index);
    const read: Case = call
      ? this.#get(state, call)
      : [state, only(constantValue(itemAt(this.flow.words, index)))];
    return isNegated ? compare(...read, OPERATOR.equal, ZERO) : [read];
  }

  #get(state: State, call: Call): Case {
    const [ready, [pointers]] = this.#arguments(state, call);
    const read = this.world.read(ready, call.called, pointers);
    this.#record(call.index, valuesOf(...read));
    return read;
  }

  #arguments(state: State, { index, args }: Call): [State, ValueSet[]] {
    let current = state;
    const values = args.map((word, position) => {
      const getter = getterInArgument(word);
      if (!getter) return only(word);
      const [after, operand] = this.world.read(current, getter, undefined);
      current = after;
      this.#record(index + 1 + position, valuesOf(after, operand));
      return valuesOf(after, operand);
    });
    return [current, values];
  }

  #perform(state: State, call: Call): State[] {
    const [ready, values] = this.#arguments(state, call);
    const results = this.world.perform(ready, call.called, values);
    this.crashes.set(call.index, results.length === 0 && this.crashes.get(call.index) !== false);
    return results;
  }

  #record(index: number, values: ValueSet): void {
    this.values.set(index, union(this.values.get(index) ?? [], values));
  }
}
