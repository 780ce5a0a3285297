// Matches a search query with names and text. The index only narrows down the files to search.
import { LIMITS } from '../limits';
import { extensionOf, nameOf } from '../paths';
import { type Problem, warning } from '../problem';
import { formatSize } from '../units';
import { patternsFor, plainQuery, type SearchOptions } from './search-patterns';

export interface Match {
  readonly file: string;
  /** Lines count from 1. A match in the file's name has line 0. */
  readonly line: number;
  readonly column: number;
  /** The line, trimmed, and cut down to the part around the match. */
  readonly text: string;
  /** Where the match is in `text`. */
  readonly span: readonly [from: number, to: number];
}

export const notSearched = (file: string, size: number): Problem =>
  warning({
    code: 'too-large',
    file,
    message: `It is ${formatSize(size)}, over the ${formatSize(LIMITS.textBytes)} that are searched, so only its name was.`,
    remedy: 'Search it with another program.',
  });

/** The game numbers strings from 0. */
export const lineNumberShown = (file: string, line: number): number =>
  extensionOf(file) === 'srf' ? line - 1 : line;

const CONTEXT = { before: 60, after: 160 };

/** The part of a line around a span, and where that span is in it. */
export function excerptOf(line: string, from: number, to: number): Pick<Match, 'text' | 'span'> {
  const start = Math.max(0, from - CONTEXT.before);
  const part = line.slice(start, from + CONTEXT.after);
  const text = part.trim().toWellFormed();
  const offset = start + part.length - part.trimStart().length;
  const inText = (index: number): number => Math.min(Math.max(0, index - offset), text.length);
  return { text, span: [inText(from), inText(to)] };
}

/** The code with which `timeLimit` refuses. */
export const SLOW_REGEX = 'slow-regex';

export interface QueryOptions extends SearchOptions {
  /** Spaces around the text are usually left over from pasting, but in a replacement they count. */
  readonly keepsSpaces?: boolean;
  /** Runs the matching of one file, and refuses if it takes too long, as a regular expression can. */
  readonly timeLimit?: <T>(file: string, work: () => T) => T;
}

export class Query {
  readonly text: string;
  readonly isRegex: boolean;
  readonly #patterns: ReturnType<typeof patternsFor>;
  readonly #inPaths: RegExp;
  readonly #limited: NonNullable<QueryOptions['timeLimit']>;

  /** Without options, the text is matched literally, ignoring letter case. */
  constructor(typed: string, options: QueryOptions = {}) {
    const { isRegex = false, keepsSpaces, timeLimit } = options;
    this.isRegex = isRegex;
    this.text = isRegex ? typed : plainQuery(keepsSpaces ? typed : typed.trim());
    this.#patterns = patternsFor(this.text, options);
    this.#inPaths = patternsFor(isRegex ? typed : this.text.replaceAll('\\', '/'), options).inWords;
    this.#limited = isRegex && timeLimit ? timeLimit : (_file, work) => work();
  }

  inName(file: string): Match[] {
    return this.inNames([file]);
  }

  /** A query that contains a slash is compared with whole paths. */
  inNames(files: readonly string[]): Match[] {
    const isPath = (this.isRegex ? /\// : /[\\/]/).test(this.text);
    const inOne = (file: string): Match[] => {
      const text = isPath ? file : nameOf(file);
      const span = spanIn(text, this.#inPaths);
      return span ? [{ file, line: 0, column: span[0] + 1, text, span }] : [];
    };
    return this.text === '' ? [] : this.#limited('', () => files.flatMap(inOne));
  }

  /** The first match of each line. */
  inText(file: string, text: string, isNumeric: boolean, max = Infinity): Match[] {
    return this.withPattern(file, isNumeric, (pattern) => {
      const matches: Match[] = [];
      for (let [line, start] = [1, 0]; this.text !== '' && matches.length < max && start < text.length;) {
        // Plain text is found much sooner in the whole text. A regular expression could match across lines there.
        const next = this.isRegex ? start : spanIn(text, pattern, start)?.[0];
        if (next === undefined) break;
        let end = lineEnd(text, start);
        for (; end < next; end = lineEnd(text, start)) [line, start] = [line + 1, end + 1];
        const content = text.slice(start, end);
        const span = spanIn(content, pattern);
        if (span) matches.push({ file, line, column: span[0] + 1, ...excerptOf(content, ...span) });
        [line, start] = [line + 1, end + 1];
      }
      return matches;
    });
  }

  /** Splits a text into the parts before, in and after the first match. */
  split(text: string): [string, string, string] {
    const span = this.withPattern('', false, (pattern) => spanIn(text, pattern));
    return span ? [text.slice(0, span[0]), text.slice(...span), text.slice(span[1])] : [text, '', ''];
  }

  /** Runs work that uses the pattern for a file, within the time limit. */
  withPattern<T>(file: string, isNumeric: boolean, work: (pattern: RegExp) => T): T {
    return this.#limited(file, () => work(isNumeric ? this.#patterns.inNumbers : this.#patterns.inWords));
  }
}

function spanIn(text: string, pattern: RegExp, from = 0): [number, number] | undefined {
  pattern.lastIndex = from;
  const found = pattern.exec(text);
  return found ? [found.index, found.index + found[0].length] : undefined;
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}
