// Matches a search query with names and text. The index only narrows down the files to search.
import { LIMITS } from '../limits';
import { nameOf } from '../paths';
import { type Problem, warning } from '../problem';
import { formatSize } from '../units';

export interface Match {
  readonly file: string;
  /** Lines count from 1. A match in the file's name has line 0. */
  readonly line: number;
  readonly column: number;
  /** The line, trimmed, and cut down to the part around the match. */
  readonly text: string;
}

export const notSearched = (file: string, size: number): Problem =>
  warning({
    code: 'too-large',
    file,
    message: `It is ${formatSize(size)}, over the ${formatSize(LIMITS.textBytes)} that are searched, so only its name was.`,
    remedy: 'Search it with another program.',
  });

const CONTEXT = { before: 60, after: 160 };

/** Text pasted from a forum has typographic quotes and spaces where the file has plain ones. */
const plainQuery = (typed: string): string =>
  typed.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'").replace(/\s/g, ' ').trim().normalize('NFC');

export class Query {
  readonly text: string;
  readonly #anywhere: RegExp;
  readonly #fromNumberStart: RegExp;

  /** The text is matched literally, ignoring letter case. */
  constructor(typed: string) {
    this.text = plainQuery(typed);
    const pattern = this.text
      .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
      .replace(/["' ]/g, (plain) => ({ '"': '["“”„]', "'": "['‘’]" })[plain] ?? '[ \\t\\u00A0]');
    this.#anywhere = new RegExp(pattern, 'gi');
    this.#fromNumberStart = /^\d/.test(this.text)
      ? new RegExp(`(?<![\\d.]|\\(f|\\(fix)${pattern}`, 'gi')
      : this.#anywhere;
  }

  /** A query that contains a slash is compared with the whole path. */
  inName(file: string): Match[] {
    const text = /[\\/]/.test(this.text) ? file : nameOf(file);
    const found =
      this.text === '' ? -1 : text.toLowerCase().indexOf(this.text.replaceAll('\\', '/').toLowerCase());
    return found < 0 ? [] : [{ file, line: 0, column: found + 1, text }];
  }

  /** The first match of each line. In token text, 12 finds 12 and 125, but not 512 or 0.12. */
  inText(file: string, text: string, isNumeric: boolean, max = Infinity): Match[] {
    const pattern = isNumeric ? this.#fromNumberStart : this.#anywhere;
    const matches: Match[] = [];
    let [line, lineStart] = [1, 0];
    pattern.lastIndex = 0;
    for (let found; this.text !== '' && matches.length < max && (found = pattern.exec(text));) {
      let lineEnd = text.indexOf('\n', lineStart);
      for (; lineEnd >= 0 && lineEnd < found.index; lineEnd = text.indexOf('\n', lineStart)) {
        line++;
        lineStart = lineEnd + 1;
      }
      const end = lineEnd < 0 ? text.length : lineEnd;
      const from = Math.max(lineStart, found.index - CONTEXT.before);
      const excerpt = text.slice(from, Math.min(end, found.index + CONTEXT.after));
      matches.push({ file, line, column: found.index - lineStart + 1, text: excerpt.trim().toWellFormed() });
      pattern.lastIndex = end + 1;
    }
    return matches;
  }

  /** Splits a text into the parts before, in and after the match. */
  split(text: string): [string, string, string] {
    this.#anywhere.lastIndex = 0;
    const found = this.#anywhere.exec(text);
    return found
      ? [text.slice(0, found.index), found[0], text.slice(found.index + found[0].length)]
      : [text, '', ''];
  }
}
