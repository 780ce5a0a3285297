// An ordinary C preprocessor, which keeps the origin of every token.
import { nearest } from '../../../../closest-name';
import { extensionOf } from '../../../../paths';
import { isError, type Problem, problemsOf, truncateProblems, uniqueProblems } from '../../../../problem';
import { functionNamed } from '../functions';
import { errorAt, type Origin, refuseAt, type SourceFile, trailOf } from '../source-map';
import { Budget } from './budget';
import { evaluate } from './condition';
import { lex, textOf, type Token } from './lexer';
import { type Macro, Macros } from './macros';

export const STANDARD_HEADER = 'nerpnrn.h';
const BUILT_IN_HEADER = 'nerpdef.h';
const DIRECTIVES = 'include define undef if ifdef ifndef elif else endif error pragma line'.split(' ');
const DEEPEST_INCLUDE = 32;

/** Finds an included file, given the file that names it. */
export type FindInclude = (name: string, from: SourceFile) => SourceFile | undefined;

export interface Preprocessed {
  readonly tokens: readonly Token[];
  readonly macros: ReadonlyMap<string, Macro>;
  readonly includes: readonly SourceFile[];
  /** Errors only. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** True if preprocessing stopped because the game's own header was not found. */
  readonly lacksStandardHeader: boolean;
}

interface Conditional {
  readonly opening: Origin;
  isTaking: boolean;
  /** True once a branch has been taken, or if the whole conditional is inside a skipped branch. */
  isSpent: boolean;
  hasElse: boolean;
}

class Preprocessor {
  readonly tokens: Token[] = [];
  readonly includes: SourceFile[] = [];
  readonly problems: Problem[] = [];
  readonly macros: Macros;
  lacksStandardHeader = false;
  readonly #budget = new Budget();
  readonly #includedOnce = new Set<string>();

  constructor(
    private readonly findInclude: FindInclude,
    now: Date,
  ) {
    this.macros = new Macros(this.problems, now, this.#budget);
  }

  read(source: SourceFile, via?: Origin): void {
    // An `.nrm` is already preprocessed, so `#` and `\` are operators in it unless it has a `#define`.
    const isRaw = extensionOf(source.name) !== 'nrm' || /^[^\S\n]*#\s*define\b/m.test(source.text);
    const conditionals: Conditional[] = [];
    const text: Token[] = [];
    const flush = (): void => {
      for (const token of this.macros.expand(text.splice(0))) this.tokens.push(token);
    };

    for (const line of lex(source, { joinsLines: isRaw, via, budget: this.#budget }, this.problems)) {
      const [hash, word] = line;
      if (!hash) continue;
      const isTaking = conditionals.at(-1)?.isTaking ?? true;
      if (word && hash.text === '#' && (isRaw || DIRECTIVES.includes(word.text))) {
        flush();
        const rest = line.slice(2).filter(({ kind }) => kind !== 'newline');
        if (!this.#branch(word, rest, conditionals) && isTaking) this.#runDirective(word, rest);
      } else if (isTaking) {
        for (const token of line) text.push(token);
      }
    }
    flush();
    for (const { opening } of conditionals)
      this.#report(opening, 'open-conditional', 'This has no #endif.', 'Add one.');
  }

  /** Returns whether the directive was a conditional. */
  #branch({ text: word, origin }: Token, rest: Token[], conditionals: Conditional[]): boolean {
    if (/^if(n?def)?$/.test(word)) {
      const isSpent = conditionals.at(-1)?.isTaking === false;
      conditionals.push({ opening: origin, isTaking: false, isSpent, hasElse: false });
    } else if (!['elif', 'else', 'endif'].includes(word)) {
      return false;
    }
    const open = word === 'endif' ? conditionals.pop() : conditionals.at(-1);
    if (!open || (open.hasElse && word !== 'endif')) {
      const message = `This #${word} has no matching #if.`;
      this.#report(origin, 'stray-directive', message, 'Remove it, or add the #if.');
    } else if (word !== 'endif') {
      open.hasElse = word === 'else';
      open.isTaking = !open.isSpent && (open.hasElse || this.#holds(word, rest, origin));
      open.isSpent ||= open.isTaking;
    }
    return true;
  }

  #holds(word: string, rest: readonly Token[], origin: Origin): boolean {
    const { defined } = this.macros;
    if (word.endsWith('def')) return defined.has(rest[0]?.text ?? '') === (word === 'ifdef');

    // The name after `defined` is asked about, not expanded.
    const isAskedAbout = (index: number): boolean =>
      rest[index - (rest[index - 1]?.text === '(' ? 2 : 1)]?.text === 'defined';
    const asked = rest.map((token, index): Token => {
      if (token.kind !== 'name' || !isAskedAbout(index)) return token;
      return { ...token, kind: 'other', text: defined.has(token.text) ? '1' : '0' };
    });
    const expression = asked.filter(({ text }) => text !== 'defined' && !text.startsWith(';'));
    const value = evaluate(textOf(this.macros.expand(expression)));
    if (value === undefined) {
      const remedy = 'Use whole numbers, macros, defined() and the operators of C.';
      this.#report(origin, 'bad-condition', 'This condition cannot be evaluated.', remedy);
    }
    return Boolean(value);
  }

  #runDirective({ text: word, kind, origin }: Token, rest: Token[]): void {
    if (word === 'include') this.#include(textOf(rest), origin);
    else if (word === 'define') this.#define(rest, origin);
    else if (word === 'undef') this.macros.defined.delete(rest[0]?.text ?? '');
    else if (word === 'error') this.#report(origin, 'error-directive', textOf(rest), '');
    else if (word === 'pragma' && rest[0]?.text === 'once') this.#includedOnce.add(origin.source.name);
    else if (!DIRECTIVES.includes(word) && kind !== 'newline') {
      const isValue = functionNamed(word.replace(/^_/, '')) !== undefined || /^\d/.test(word);
      const meant = isValue ? undefined : nearest(word, DIRECTIVES);
      const remedy = meant
        ? `Did you mean #${meant}?`
        : `For the operator NOT at the start of a line, write "? # ${word}".`;
      this.#report(origin, 'unknown-directive', `There is no directive #${word}.`, remedy);
    }
  }

  #define([name, ...rest]: Token[], origin: Origin): void {
    const hasParams = rest[0]?.text === '(' && !rest[0].spaced;
    const bodyStart = hasParams ? rest.findIndex(({ text }) => text === ')') + 1 : 0;
    const list = textOf(rest.slice(0, bodyStart));
    if (name?.kind !== 'name' || (hasParams && !/^\(\s*(\w+\s*(,\s*\w+\s*)*)?\)$/.test(list))) {
      const remedy = 'Write #define NAME text, or #define NAME(a, b) text.';
      this.#report(origin, 'bad-define', 'This is not a macro.', remedy);
      return;
    }
    const params = hasParams ? (list.match(/\w+/g) ?? []) : undefined;
    this.macros.defined.set(name.text, { params, body: rest.slice(bodyStart), origin: name.origin });
  }

  #include(text: string, origin: Origin): void {
    const name = /^[<"“](.+?)[>"”]/.exec(text)?.[1]?.trim();
    if (name === undefined) {
      this.#report(
        origin,
        'bad-include',
        'The file name is missing.',
        `Write #include <${STANDARD_HEADER}>.`,
      );
      return;
    }
    this.#budget.spend('includes', 1, origin);
    const source = this.findInclude(name, origin.source);
    if (!source) {
      if (name.toLowerCase() === BUILT_IN_HEADER) return;
      this.lacksStandardHeader = name.toLowerCase().split(/[\\/]/).at(-1) === STANDARD_HEADER;
      const where = this.lacksStandardHeader
        ? "It comes with the game, in Levels. Keep the script in the game's folder"
        : 'Put it beside the script';
      // Without its macros, nearly every line after this would be an error too.
      refuseAt(origin, 'missing-include', `${name} was not found.`, `${where}, or name its folder with -I.`);
    }
    if (trailOf(origin).length > DEEPEST_INCLUDE) {
      const message = `Includes are nested over ${DEEPEST_INCLUDE} deep: ${name} probably includes itself, directly or through other files.`;
      refuseAt(origin, 'include-cycle', message, 'Remove this #include, or guard the file with #ifndef.');
    }
    this.includes.push(source);
    if (!this.#includedOnce.has(source.name)) this.read(source, origin);
  }

  #report(origin: Origin, code: string, message: string, remedy: string): void {
    this.problems.push(errorAt(origin, code, message, remedy));
  }
}

/** `now` is what `__TIME__` and `__DATE__` give. It never reaches the bytecode. */
export function preprocess(source: SourceFile, findInclude: FindInclude, now = new Date()): Preprocessed {
  const preprocessor = new Preprocessor(findInclude, now);
  const { includes, problems, macros } = preprocessor;
  let { tokens } = preprocessor;
  try {
    preprocessor.read(source);
  } catch (thrown) {
    problems.push(...problemsOf(thrown));
    tokens = [];
  }
  return {
    tokens,
    includes,
    macros: macros.defined,
    problems: problems.filter(isError),
    warnings: truncateProblems(uniqueProblems(problems.filter((problem) => !isError(problem)))),
    lacksStandardHeader: preprocessor.lacksStandardHeader,
  };
}

/** The text of an `.nrm`, with LF line ends. */
export function preprocessedText({ tokens }: Preprocessed): string {
  const text = tokens.map(({ text: own, spaced }) => (spaced ? ` ${own}` : own)).join('');
  return text
    .replace(/^ +|(?<! ) +$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trimStart();
}
