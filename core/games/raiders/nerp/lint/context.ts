import { LIMITS } from '../../../../limits';
import { type ProblemDetails, type Problem, warning } from '../../../../problem';
import type { Level } from '../../level';
import { functionIn, KIND, kindOf } from '../bytecode';
import type { Script } from '../compile';
import { spell } from '../decompile';
import type { NerpFunction } from '../functions';
import { placeOfWord } from '../places';
import { isInScript, type Origin } from '../source-map';
import { type Statement, statementsOf } from '../statements';

/** A function in a place where the machine would call it. */
export interface Call {
  readonly index: number;
  readonly called: NerpFunction;
  readonly args: Uint32Array;
}

export type Remark = Pick<ProblemDetails, 'message' | 'remedy' | 'fix'> & Partial<Pick<Problem, 'severity'>>;

/** What every rule needs to know of a script, and where it reports to. */
export class LintContext {
  readonly problems: Problem[] = [];
  readonly words: Uint32Array;
  readonly statements: readonly Statement[];
  readonly calls: readonly Call[];
  readonly #counts = new Map<string, number>();
  #spelled: readonly string[] | undefined;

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
        return called
          ? { index, called, args: words.subarray(index + 1, index + 1 + called.params.length) }
          : [];
      });
  }

  report(index: number, code: string, remark: Remark): void {
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    // A file of junk has millions.
    if (count > LIMITS.damageRead) return;
    if (count === LIMITS.damageRead)
      remark = { ...remark, message: `${remark.message} No more of these are listed.` };
    this.problems.push({ ...warning({ ...placeOfWord(this.script, index), code, ...remark }), ...remark });
  }

  textOf(index: number): string {
    return this.script.map?.[index]?.text ?? (this.#spelled ??= spell(this.words))[index] ?? '';
  }

  originOf(index: number): Origin | undefined {
    return this.script.map?.[index]?.origin;
  }

  /** Undefined without source. */
  lineOf(index: number): number | undefined {
    return placeOfWord(this.script, index).line;
  }

  /** Whether the author wrote it, rather than a header's macro. `_SetR1(0)` counts as written. */
  isWritten(index: number): boolean {
    const origin = this.originOf(index);
    if (!origin || isInScript(origin)) return true;
    const { via } = origin;
    if (!via || !isInScript(via)) return false;
    return via.source.text.slice(via.from, via.to).toLowerCase() === `_${this.textOf(index).toLowerCase()}`;
  }

  isConstant(index: number): boolean {
    const word = this.words[index];
    return word !== undefined && kindOf(word) === KIND.constant;
  }
}
