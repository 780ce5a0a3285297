// One word of source is one word of bytecode. Nothing about the shape of a statement is checked here.
import { LIMITS } from '../../../limits';
import { nearest } from '../../../closest-name';
import { truncateProblems, error, type Problem, type TextFix } from '../../../problem';
import { formatNumber } from '../../../units';
import { KIND, MAX_OPERAND, OPERATORS, type Program, wordOf } from './bytecode';
import { functionNamed } from './functions';
import type { Token } from './preprocess/lexer';
import type { Macro } from './preprocess/macros';
import { type FindInclude, preprocess, STANDARD_HEADER } from './preprocess/preprocess';
import { isInScript, type Origin, placeOf, siteOf, type SourceFile, type Span, textIn } from './source-map';
import { type Advice, adviceOn, plainAdvice } from './unknown-words';

export interface SourceWord {
  readonly text: string;
  readonly origin: Origin;
}

export interface Script {
  /** The file name used in problems. */
  readonly name: string;
  readonly program: Program;
  /** The source of each word. Undefined for a script that was loaded as bytecode. */
  readonly map?: readonly SourceWord[];
  readonly macros?: ReadonlyMap<string, Macro>;
  readonly hasStandardHeader?: boolean;
  /** Warnings about the source text, which cannot be derived from the program. */
  readonly warnings?: readonly Problem[];
}

export interface Compilation extends Script {
  /** If there are any errors, the program is unusable. */
  readonly errors: readonly Problem[];
  readonly lacksStandardHeader?: boolean;
}

/** Joins adjacent tokens into words. A word's origin starts at its first token. */
function wordsOf(tokens: readonly Token[]): SourceWord[] {
  const words: SourceWord[] = [];
  let isGlued = false;
  let isRemark = false;
  for (const { kind, text, spaced, origin } of tokens) {
    isRemark = kind === 'remark' || (isRemark && kind !== 'newline');
    const isBreak = isRemark || kind === 'newline' || text === '{' || text === '}';
    const last: SourceWord | undefined = isGlued && !spaced && !isBreak ? words.pop() : undefined;
    if (last) {
      const goesOn = last.origin.source === origin.source && last.origin.to === origin.from;
      const merged = goesOn ? { ...last.origin, to: origin.to } : last.origin;
      words.push({ text: last.text + text, origin: merged });
    } else if (!isBreak && text !== '') {
      words.push({ text, origin });
    }
    isGlued = !isBreak && (text !== '' || last !== undefined);
  }
  return words;
}

export function replacementFix(
  origin: Origin,
  insert: string,
  label = `Change to ${insert}`,
): { fix?: TextFix } {
  return isInScript(origin) ? { fix: { label, from: origin.from, to: origin.to, insert } } : {};
}

/** Parses a label into its lower-case name and the explicit id of the `name@7:` form. */
export function labelIn(text: string): { name: string; id?: number } | undefined {
  const [, name, id] = /^([^:].*?)(?:@(\d{1,5}))?:$/.exec(text) ?? [];
  if (name === undefined) return undefined;
  return { name: name.toLowerCase(), id: id === undefined ? id : Number(id) };
}

class Assembler {
  readonly errors: Problem[] = [];
  readonly #ids = new Map<string, number>();
  /** A name may be defined twice, and every jump goes to the last. */
  readonly #targets = new Map<string, number>();
  /** The span that the last suggestion covered. */
  #advised: Span | undefined;

  constructor(
    private readonly words: readonly SourceWord[],
    private readonly macros: ReadonlyMap<string, Macro>,
  ) {
    words.forEach(({ text }, index) => {
      const label = labelIn(text);
      if (label) this.#targets.set(label.name, index);
    });
  }

  encode(word: SourceWord): number {
    const { text } = word;
    const operator = OPERATORS.findIndex((each) => each === text);
    if (operator >= 0) return wordOf(KIND.operator, operator);
    if (text.startsWith(':')) return this.#jump(word);
    const label = labelIn(text);
    if (label) {
      const id = this.#idOf(label.name);
      return wordOf(KIND.label, label.id ?? id);
    }
    if (/^-?\d+$/.test(text)) return this.#constant(word);
    if (/^@[\da-f]{8}$/i.test(text)) return parseInt(text.slice(1), 16);
    const called = functionNamed(text);
    return called ? wordOf(KIND.function, called.id) : this.#unknown(word);
  }

  /** Ids count from 0 in order of first mention, as a jump or as a definition. */
  #idOf(name: string): number {
    const id = this.#ids.get(name) ?? this.#ids.size;
    this.#ids.set(name, id);
    return id;
  }

  #jump(word: SourceWord): number {
    const name = word.text.slice(1);
    const target = this.#targets.get(name.toLowerCase());
    this.#idOf(name.toLowerCase());
    if (target !== undefined && target <= MAX_OPERAND) return wordOf(KIND.jump, target);
    if (target !== undefined) {
      const message = `A jump cannot reach past word ${formatNumber(MAX_OPERAND)}.`;
      return this.#fail(word, 'jump-too-far', { message, remedy: 'Shorten the script.' });
    }
    return this.#fail(word, 'unknown-label', this.#adviceOnJump(word));
  }

  #adviceOnJump({ text, origin }: SourceWord): Advice {
    const name = text.slice(1);
    const message = `There is no label "${name}".`;
    if (name === '') return { message, remedy: "Put the label's name right after the colon, with no space." };
    if (name.endsWith('/')) return { message, remedy: `Close the stage with FuncEnd(${name.slice(0, -1)}).` };
    const meant = this.#suggests ? nearest(name, this.#labels) : undefined;
    if (meant === undefined) return { message, remedy: `Add the line "${name}:".` };
    // In `goto(name)`, the colon is the macro's.
    if (textIn(origin) !== text) return { message, remedy: `Did you mean "${meant}"?` };
    return { message, remedy: `Did you mean ":${meant}"?`, ...replacementFix(origin, `:${meant}`) };
  }

  #constant(word: SourceWord): number {
    const value = Number(word.text);
    if (value >= -0x8000 && value <= MAX_OPERAND) return wordOf(KIND.constant, value);
    return this.#fail(word, 'number-range', {
      message: `${word.text} does not fit in a word, which ends at 65535.`,
      remedy: 'Build larger numbers in a register, with AddR1.',
    });
  }

  #unknown(word: SourceWord): number {
    const { text, origin } = word;
    // `SetMessage(2, 0)` is two words, and one mistake.
    const last = this.#advised;
    if (last?.source === origin.source && origin.from >= last.from && origin.to <= last.to) return 0;
    const advice = this.#suggests
      ? adviceOn(text, origin, { macros: this.macros, labels: this.#labels })
      : plainAdvice(text);
    this.#advised = advice.span;
    return this.#fail(word, 'unknown-name', advice);
  }

  /** The label names in their original letter case. */
  get #labels(): string[] {
    return [...this.#targets].map(([name, index]) => this.words[index]?.text.slice(0, name.length) ?? name);
  }

  /** Suggestions are computed only for errors that will be shown, since a junk file has thousands. */
  get #suggests(): boolean {
    return this.errors.length < LIMITS.damageShown;
  }

  #fail({ origin }: SourceWord, code: string, { message, remedy, fix }: Advice): number {
    const place = placeOf(isInScript(origin) ? origin : siteOf(origin));
    this.errors.push(error({ ...place, code, message, remedy, ...(fix && { fix }) }));
    return 0;
  }
}

export function compile(source: SourceFile, findInclude: FindInclude = () => undefined): Compilation {
  const { tokens, macros, includes, problems, ...diagnostics } = preprocess(source, findInclude);
  const map = wordsOf(tokens);
  // Bytes after the last whole word are written `@@0A0B`.
  const tail = /^@@(?:[\da-f]{2}){1,3}$/i.test(map.at(-1)?.text ?? '') ? map.pop()?.text : undefined;
  const trailing = Uint8Array.from(tail?.match(/\w\w/g) ?? [], (digits) => parseInt(digits, 16));

  const assembler = new Assembler(map, macros);
  const words = Uint32Array.from(map, (word) => assembler.encode(word));
  return {
    name: source.name,
    program: { words, trailing },
    map,
    macros,
    hasStandardHeader: includes.some(({ name }) => name.toLowerCase().endsWith(STANDARD_HEADER)),
    ...diagnostics,
    errors: truncateProblems([...problems, ...assembler.errors]),
  };
}
