import { LIMITS } from '../../../../limits';
import { type Problem, warning } from '../../../../problem';
import type { Level } from '../../level';
import { functionIn, KIND, kindOf } from '../bytecode';
import type { Script } from '../compile';
import { formatWords } from '../decompile';
import type { NerpFunction } from '../functions';
import { isUserCode, placeOfWord } from '../places';
import type { Origin } from '../source-map';
import { type Statement, statementsOf } from '../statements';

/** A function in a place where the machine would call it. */
export interface Call {
  readonly index: number;
  readonly called: NerpFunction;
  readonly args: Uint32Array;
}

export type Extras = Partial<Pick<Problem, 'fix' | 'severity'>>;

/** Holds what the lint rules need to know about a script, and collects their problems. */
export class LintContext {
  readonly problems: Problem[] = [];
  readonly words: Uint32Array;
  readonly statements: readonly Statement[];
  readonly calls: readonly Call[];
  readonly #counts = new Map<string, number>();
  #texts: readonly string[] | undefined;

  constructor(
    readonly script: Script,
    readonly level: Level | undefined,
  ) {
    const words = (this.words = script.program.words);
    this.statements = statementsOf(words);
    this.calls = this.statements
      .flatMap(({ terms, index }) => [...terms.map((term) => term.index), index])
      .flatMap((index) => {
        const called = functionIn(words[index]);
        if (!called) return [];
        return { index, called, args: words.subarray(index + 1, index + 1 + called.params.length) };
      });
  }

  report(index: number, code: string, message: string, remedy: string, extras?: Extras): void {
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    // A junk file would have millions of problems.
    if (count > LIMITS.damageRead) return;
    if (count === LIMITS.damageRead) message += ' No more of these are listed.';
    const problem = warning({ ...placeOfWord(this.script, index), code, message, remedy });
    this.problems.push({ ...problem, ...extras });
  }

  textOf(index: number): string {
    return this.script.map?.[index]?.text ?? (this.#texts ??= formatWords(this.words))[index] ?? '';
  }

  originOf(index: number): Origin | undefined {
    return this.script.map?.[index]?.origin;
  }

  /** Undefined without source. */
  lineOf(index: number): number | undefined {
    return placeOfWord(this.script, index).line;
  }

  isUserCode(index: number): boolean {
    return isUserCode(this.script, index);
  }

  isConstant(index: number): boolean {
    const word = this.words[index];
    return word !== undefined && kindOf(word) === KIND.constant;
  }
}
