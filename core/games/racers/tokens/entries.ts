// Reads a token file as a tree of keywords and their values, and edits it without touching other tokens.
import { type Vector, vectorOf } from '../../../geometry/vector';
import { range } from '../../../lists';
import { type Problem, refuseAll, requireIntact } from '../../../problem';
import { checkTokens } from './check';
import { CODE } from './codes';
import { locateInFile } from './problems';
import { readTokens, type TokenFile } from './read';
import { formatFloat, formatKeyword, formatString } from './notation';
import { parseTokens } from './text/parse';
import { Tokens } from './tokens';
import { writeFlat, writeLike } from './write';

/** Replaces the tokens from `from` up to `to` with others, which may be given as text. */
export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly insert: Tokens | string;
}

export const formatFloats = (values: readonly number[]): string =>
  values.map((value) => `(float)${formatFloat(Math.fround(value))}`).join(' ');

const formatValues = (kind: 'float' | 'int', values: readonly number[]): string =>
  kind === 'float' ? formatFloats(values) : values.join(' ');

export const formatList = (keyword: number, records: readonly string[]): string =>
  `${formatKeyword(keyword)} [${records.length}] { ${records.join(' ')} }`;

/** A record of the most common kind of list. */
export const formatRecord = (name: string, keys: string): string => `k_27 ${formatString(name)} { ${keys} }`;

/** A keyword, its values, and the braces after those, if there are any. */
export class Entry {
  /** The values run from `first` up to `last`, and the contents of the braces from `open` + 1 up to `close`. */
  readonly last: number;
  readonly open: number;
  readonly close: number;
  #children: Entry[] | undefined;

  /** The whole file is the entry whose keyword would be at -1. */
  constructor(
    readonly tokens: Tokens,
    readonly start = -1,
  ) {
    let at = start + 1;
    while (start >= 0 && tokens.kind(at) !== 'keyword' && tokens.kind(at) !== 'punctuation') at++;
    this.last = at;
    // A sky's lists have a name after their count.
    if (tokens.code(at) === CODE.openBracket) at += tokens.kind(at + 3) === 'string' ? 4 : 3;
    const hasBraces = start >= 0 && tokens.code(at) === CODE.openBrace;
    this.open = hasBraces ? at : this.last - 1;
    this.close = start < 0 ? tokens.length : hasBraces ? tokens.closerOf(at) : this.open;
  }

  get first(): number {
    return this.start + 1;
  }

  get keyword(): number {
    return this.tokens.raw(this.start);
  }

  get children(): readonly Entry[] {
    if (this.#children) return this.#children;
    const children: Entry[] = [];
    for (let at = this.open + 1; at < this.close; at++) {
      if (this.tokens.code(at) === CODE.openBrace) at = this.tokens.closerOf(at);
      else if (this.tokens.kind(at) === 'keyword') {
        const child = new Entry(this.tokens, at);
        children.push(child);
        at = child.close;
      }
    }
    return (this.#children = children);
  }

  /** A key that is repeated replaces the earlier one. */
  child(keyword: number): Entry | undefined {
    return this.children.findLast((child) => child.keyword === keyword);
  }

  /** The records of the list under a key. */
  records(keyword: number): readonly Entry[] {
    return this.child(keyword)?.children ?? [];
  }

  /** A record's name, or '' if it has none. */
  get name(): string {
    return this.tokens.string(this.first) ?? '';
  }

  get numbers(): number[] {
    return this.#numbers(this.first, this.last);
  }

  get strings(): string[] {
    return range(this.first, this.last - 1).flatMap((at) => this.tokens.string(at) ?? []);
  }

  /** The numbers between the braces, which must contain only values. */
  get numbersInside(): number[] {
    return this.#numbers(this.open + 1, this.close);
  }

  get stringsInside(): string[] {
    return range(this.open + 1, this.close - 1).flatMap((at) => this.tokens.string(at) ?? []);
  }

  number(keyword: number): number | undefined {
    return this.child(keyword)?.numbers[0];
  }

  string(keyword: number, position = 0): string | undefined {
    return this.child(keyword)?.strings[position];
  }

  vector(keyword: number, position = 0): Vector | undefined {
    const numbers = this.child(keyword)?.numbers;
    return numbers && vectorOf(numbers.slice(3 * position));
  }

  /** Inserts text just before the closing brace. */
  append(insert: string): Splice {
    return { from: this.close, to: this.close, insert };
  }

  get removal(): Splice {
    return { from: this.start, to: this.close + 1, insert: '' };
  }

  /** Sets a key's values, adding the key if it is missing. Unchanged values keep their tokens. */
  setValues(keyword: number, kind: 'float' | 'int', values: readonly number[]): Splice[] {
    const key = this.child(keyword);
    if (key) return this.replaceValues(key.first, kind, values);
    return [this.append(`${formatKeyword(keyword)} ${formatValues(kind, values)}`)];
  }

  /** Sets the values that begin at a token. Unchanged values keep their tokens. */
  replaceValues(first: number, kind: 'float' | 'int', values: readonly number[]): Splice[] {
    return values.flatMap((value, position) => {
      const at = first + position;
      const isSame = this.tokens.number(at) === (kind === 'float' ? Math.fround(value) : value);
      return isSame ? [] : { from: at, to: at + 1, insert: formatValues(kind, [value]) };
    });
  }

  /** Sets the `[n]` of a list. */
  setCount(count: number): Splice[] {
    const at = this.open - 2;
    return this.tokens.number(at) === count ? [] : [{ from: at, to: at + 1, insert: String(count) }];
  }

  #numbers(from: number, to: number): number[] {
    const numbers: number[] = [];
    for (let at = from; at < to; at++)
      if (this.tokens.kind(at) !== 'string') numbers.push(this.tokens.number(at));
    return numbers;
  }
}

export interface EntryFile {
  readonly file: TokenFile;
  readonly top: Entry;
  /** Problems that would stop the game, but do not prevent showing the file. */
  readonly problems: readonly Problem[];
}

/** These problems leave the file's structure readable, so it can still be shown. */
const TOLERATED_CODES = ['string-too-long', 'list-too-long', 'empty-list', 'unknown-keyword'];

/** Refuses a file that does not match the schema for its extension. */
export function readEntries(name: string, bytes: Uint8Array): EntryFile {
  const file = requireIntact(readTokens(name, bytes));
  const problems = locateInFile(name, file, checkTokens(name, file.tokens));
  refuseAll(problems.filter(({ code }) => !TOLERATED_CODES.includes(code)));
  return { file, top: new Entry(file.tokens), problems };
}

export function parseValidTokens(text: string): Tokens {
  const { tokens, errors } = parseTokens('', text);
  refuseAll(errors);
  return tokens;
}

/** A new file, from token text that is known to be valid. */
export const writeTokens = (text: string): Uint8Array => writeFlat(parseValidTokens(text));

/** The splices must not overlap. */
export function applySplices(file: TokenFile, splices: readonly Splice[]): Uint8Array {
  if (splices.length === 0) return file.bytes;
  const tokens = new Tokens(file.tokens.length);
  let copied = 0;
  for (const { from, to, insert } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    tokens.append(file.tokens, copied, from);
    tokens.append(typeof insert === 'string' ? parseValidTokens(insert) : insert);
    copied = to;
  }
  tokens.append(file.tokens, copied);
  return writeLike(tokens, file);
}
