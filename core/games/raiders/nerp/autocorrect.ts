// Auto-correction for text that does not compile: rewrites what was typed in NERP syntax.
import { nearest } from '../../../closest-name';
import { MAX_OPERAND, OPERATORS } from './bytecode';
import { functionNamed, FUNCTIONS } from './functions';
import type { Macro } from './preprocess/macros';
import type { Span } from './source-map';

/** What programmers write, and what NERP has for it. */
const FOREIGN_OPERATORS = new Map([
  ...Object.entries({ '==': '=', '&&': '+', '||': '/', '!': '#', '<>': '!=', '=>': '>=', '=<': '<=' }),
  ...Object.entries({ and: '+', or: '/', not: '#', then: '?' }),
]);

const MAX_PHRASE = 200;
const PIECE = /:[^\s(),]+|-?\d[\w.]*|[a-z_]\w*(?::(?=\S))?|==|&&|\|\||<>|=[<>]|[<>!]=|\S/i;
/** `1,500` by itself or after a comparison. After a function's name, it may be two arguments. */
const THOUSANDS = /(?<=^|[<>=] ?)(\d{1,2}),(\d{3})\b/g;
/** A comment, a brace, or the backslash that continues a line. */
const END_OF_CODE = /[;~{}\n]|\/[/*]|\\\s*$/;
/** Matches what is not code in a line: a directive (except a macro's body), braces, comments and the backslash. */
const NOT_CODE = /^\s*#\s*define\s+\w+(?:\([^)]*\))?|^\s*#.*|[{}]|(?:[;~]|\/[/*]|\\\s*$).*/gs;

export interface Vocabulary {
  readonly macros: ReadonlyMap<string, Macro>;
  readonly labels: readonly string[];
  /** The parameters of the macro that contains the text. */
  readonly params?: readonly string[];
}

export interface Correction {
  /** The corrected text, which compiles unless `unknown` is set. */
  readonly text: string;
  /** The first piece that could not be corrected. */
  readonly unknown?: string;
  readonly pieces: readonly Piece[];
}

/** A word, operator, bracket or comma. */
export interface Piece {
  readonly typed: string;
  /** The NERP equivalent, if there is one. It is empty for a bracket or comma. */
  readonly word: string | undefined;
  /** True if no space comes before the piece. */
  readonly isGlued: boolean;
}

/** `SetR1=5` is an assignment, where NERP's `=` would compare. */
export function isSetter(word: string): boolean {
  const called = functionNamed(word);
  return called?.params.length === 1 && called.name.startsWith('Set');
}

/** Where the bracket at `open` is closed, and the arguments between. */
function argumentsAt(text: string, open: number): { args: string[]; end: number } | undefined {
  if (text[open] !== '(') return undefined;
  const args: string[] = [];
  for (let [index, from, depth] = [open, open + 1, 0]; index < text.length; index++) {
    const character = text[index];
    depth += Number(character === '(') - Number(character === ')');
    if (depth > 1 || (depth === 1 && character !== ',')) continue;
    args.push(text.slice(from, index).trim());
    from = index + 1;
    if (depth === 0) return { args: args.join() === '' ? [] : args, end: from };
  }
  return undefined;
}

/** Widens a span to all that was typed with it: up to the next space, or past spaces inside its brackets. */
export function phraseAround({ source, from, to }: Span): Span {
  const before = source.text.slice(Math.max(0, from - MAX_PHRASE), from);
  const start = from - (/[^\s{}]*$/.exec(before)?.[0].length ?? 0);
  const [line = ''] = source.text.slice(start, start + MAX_PHRASE).split('\n');
  const [code = ''] = line.split(END_OF_CODE);
  let length = 0;
  while (length < code.length && (start + length < to || /\S/.test(code.charAt(length))))
    length = argumentsAt(code, length)?.end ?? length + 1;
  return { source, from: start, to: Math.max(to, start + length) };
}

/** The code of a span's line, and of the lines that an operator, comma or bracket ties to it. */
export function codeAround({ source, from }: Span): string {
  const start = Math.max(0, from - MAX_PHRASE);
  const lines = source.text
    .slice(start, from + MAX_PHRASE)
    .split('\n')
    .map((line) => line.replace(NOT_CODE, ' ').trim());
  const isTied = (line: number): boolean =>
    /[(,&|+<>=?]$/.test(lines[line] ?? '') || /^[),&|+<>=?]/.test(lines[line + 1] ?? '');
  let first = source.text.slice(start, from).split('\n').length - 1;
  let last = first;
  while (first > 0 && isTied(first - 1)) first--;
  while (last < lines.length - 1 && isTied(last)) last++;
  const code = lines.slice(first, last + 1).join(' ');
  return code.slice(0, MAX_PHRASE);
}

function numberFor(piece: string): string | undefined {
  const value = /^(-?\d+|0x[\da-f]+)$/i.test(piece) ? Number(piece) : NaN;
  return value >= -0x8000 && value <= MAX_OPERAND ? String(value) : undefined;
}

class Corrector {
  unknown: string | undefined;
  readonly pieces: Piece[] = [];

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Brackets and commas are dropped, except those of a macro's call. */
  correct(text: string): string {
    const words: string[] = [];
    const pieces = new RegExp(PIECE, 'gi');
    for (let match; (match = pieces.exec(text));) {
      let [piece] = match;
      // In `TRUE:done` the colon starts a jump, and in `done:Stop` it ends a label.
      if (piece.endsWith(':') && functionNamed(piece.slice(0, -1))) piece = piece.slice(0, -1);
      const end = match.index + piece.length;
      const call = argumentsAt(text, end);
      const isSubtraction = piece.startsWith('-') && /[\w)]/.test(text.charAt(match.index - 1));
      if (piece === '=' && isSetter(words.at(-1) ?? '')) continue;
      const place = this.pieces.length;
      const word = isSubtraction ? undefined : this.#wordFor(piece, call?.args);
      // The arguments of `_SetR1(5)` have been added meanwhile.
      this.pieces.splice(place, 0, { typed: piece, word, isGlued: /\S/.test(text.charAt(match.index - 1)) });
      if (word === undefined) this.unknown ??= piece;
      pieces.lastIndex = call && word?.endsWith(')') ? call.end : end;
      if (word !== '') words.push(word ?? piece);
    }
    return words.join(' ');
  }

  #wordFor(piece: string, args: readonly string[] | undefined): string | undefined {
    const { labels, macros, params } = this.vocabulary;
    if ('(),'.includes(piece)) return '';
    if (OPERATORS.some((each) => each === piece) || params?.includes(piece)) return piece;
    if (piece.startsWith(':')) return nearest(piece.slice(1), labels)?.replace(/^/, ':');
    if (piece.endsWith(':')) return piece;
    if (/^-?\d/.test(piece)) return numberFor(piece);
    const foreign = macros.has(piece) ? undefined : FOREIGN_OPERATORS.get(piece.toLowerCase());
    return foreign ?? (/^\w/.test(piece) ? this.#nameFor(piece, args) : undefined);
  }

  #nameFor(typed: string, args: readonly string[] | undefined): string | undefined {
    const { labels, macros } = this.vocabulary;
    const label = labels.find((each) => each.toLowerCase() === typed.toLowerCase());
    const fitting = [...macros].flatMap(([name, { params }]) =>
      !params || params.length === (args?.length ?? 0) ? name : [],
    );
    // `_SetR1(5)` is a call of a macro, which `_SetR1 5` is not.
    const prefix = typed.startsWith('_') && args ? '_' : '';
    const names = [...fitting, ...FUNCTIONS.map(({ name }) => prefix + name)];
    const isKnown = fitting.includes(typed) || functionNamed(typed.slice(prefix.length)) !== undefined;
    if (!isKnown && label !== undefined && !args) return `:${label}`;
    const name = isKnown ? typed : nearest(typed, names);
    if (name === undefined || (macros.has(typed) && name !== typed)) return undefined;
    if (prefix && functionNamed(name.slice(1)))
      return `${name}(${(args ?? []).map((arg) => this.correct(arg)).join(', ')})`;
    // A macro's arguments may be anything, such as the name of a stage.
    return macros.get(name)?.params ? `${name}(${args?.join(', ') ?? ''})` : name;
  }
}

export function correct(typed: string, vocabulary: Vocabulary): Correction {
  if (typed.length > MAX_PHRASE) return { text: typed, unknown: typed, pieces: [] };
  const corrector = new Corrector(vocabulary);
  const text = corrector.correct(typed.replace(THOUSANDS, '$1$2'));
  return { text, unknown: corrector.unknown, pieces: corrector.pieces };
}
