// How a run can go from one statement to the next, whatever the values.
import { getOrInsert } from '../../../lists';
import { combine, constantValue, functionIn, getterInArgument, operandOf } from './bytecode';
import type { NerpFunction } from './functions';
import { type Statement, statementAt } from './statements';

/** For the word that ends each statement: in which ways it has been seen to go. */
export type Coverage = Uint8Array;
export const SKIPPED = 1;
export const TAKEN = 2;

export interface Call {
  readonly index: number;
  readonly called: NerpFunction;
  /** The words of its arguments. */
  readonly args: readonly number[];
}

export class Flow {
  /** Those that a run could come to, which includes any that a jump enters halfway. */
  readonly statements: readonly Statement[];
  /** All that they could call, with getters in arguments. */
  readonly calls: readonly Call[];
  readonly #byStart = new Map<number, Statement>();
  readonly #calls = new Map<number, Call>();

  constructor(readonly words: Uint32Array) {
    const found = new Set([this.at(0)]);
    for (const statement of found)
      for (const isTaken of [false, true]) {
        const next = this.after(statement, isTaken);
        if (next) found.add(next);
      }
    this.statements = [...found].sort((a, b) => a.start - b.start);
    this.calls = this.statements
      .flatMap(({ terms, index }) => [...terms.map((term) => term.index), index])
      .flatMap((index) => this.callAt(index) ?? [])
      .flatMap((call) => [
        ...call.args.flatMap((word, position) => {
          const called = getterInArgument(word);
          return called ? { index: call.index + 1 + position, called, args: [] } : [];
        }),
        call,
      ]);
  }

  at(start: number): Statement {
    return getOrInsert(this.#byStart, start, () => statementAt(this.words, start));
  }

  callAt(index: number): Call | undefined {
    const called = functionIn(this.words[index]);
    if (!called) return undefined;
    const args = (): number[] => [...this.words.subarray(index + 1, index + 1 + called.params.length)];
    return getOrInsert(this.#calls, index, () => ({ index, called, args: args() }));
  }

  /** Undefined where the run ends. */
  after({ closer, index, end }: Statement, isTaken: boolean): Statement | undefined {
    if (closer === 'stop' && isTaken) return undefined;
    const start = closer === 'jump' && isTaken ? operandOf(this.words[index] ?? 0) + 1 : end;
    return start < this.words.length ? this.at(start) : undefined;
  }

  /** The statements that can come next, leaving out what a constant condition rules out. */
  successorsOf(statement: Statement): Statement[] {
    const fixed = fixedResultOf(this.words, statement);
    return (fixed === undefined ? [false, true] : [fixed]).flatMap(
      (isTaken) => this.after(statement, isTaken) ?? [],
    );
  }

  /** Whether it could run more than once in a tick. */
  isInLoop(statement: Statement): boolean {
    const later = new Set(this.successorsOf(statement));
    for (const each of later) for (const next of this.successorsOf(each)) later.add(next);
    return later.has(statement);
  }
}

const FIXED_RESULTS: Readonly<Record<string, number | undefined>> = { True: 1, False: 0, Null: 0 };

/** Whether a statement's action, jump or `Stop` is taken. Undefined if that can differ between runs. */
export function fixedResultOf(
  words: Uint32Array,
  { terms, closer, dangling }: Statement,
): boolean | undefined {
  if (closer === 'label') return true;
  if (terms.length === 0) return closer === 'stop' && dangling === undefined;
  let condition = 0;
  for (const { index, getter, join, isNegated } of terms) {
    const value = getter ? FIXED_RESULTS[getter.name] : constantValue(words[index] ?? 0);
    if (value === undefined) return undefined;
    condition = combine(condition, join, isNegated ? Number(value === 0) : value);
  }
  return condition !== 0;
}
