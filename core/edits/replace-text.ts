// Replaces every match of a query in one file, and says what that changed.
import type { ByteSource } from '../binary/byte-source';
import type { EditedText, Format } from '../formats/format';
import { LIMITS } from '../limits';
import { type Problem, refuse } from '../problem';
import { formatSize } from '../units';
import { readWhole } from '../whole-file';
import { excerptOf, type Match, type Query } from '../text/search';
import { changedSpan } from '../text/text';

type Excerpt = Pick<Match, 'text' | 'span'>;

export interface ChangedLine {
  readonly line: number;
  readonly before: Excerpt;
  readonly after: Excerpt;
}

export interface ReplacedFile {
  readonly path: string;
  /** The number of matches that change. */
  readonly count: number;
  readonly lines: readonly ChangedLine[];
}

export interface ReplacePreview {
  readonly files: readonly ReplacedFile[];
  /** Why each of the other matching files cannot be changed. */
  readonly skipped: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export const countOf = (files: readonly { readonly count: number }[]): number =>
  files.reduce((total, { count }) => total + count, 0);

const ESCAPES: Readonly<Record<string, string | undefined>> = {
  '\\n': '\n',
  '\\t': '\t',
  '\\\\': '\\',
  $$: '$',
};

/** After a regular expression, `$1` is a group, `$0` and `$&` the match, and `\n` and `\t` a new line and a tab. */
const expand = (replacement: string, found: RegExpExecArray): string =>
  replacement.replace(/\\[nt\\]|\$[\d&$]/g, (code) => {
    const group = code === '$&' ? 0 : Number(code[1]);
    return ESCAPES[code] ?? (group < found.length ? (found[group] ?? '') : code);
  });

function replaceInLine(line: string, pattern: RegExp, insertFor: (found: RegExpExecArray) => string) {
  let [text, end, count] = ['', 0, 0];
  pattern.lastIndex = 0;
  for (const found of line.matchAll(pattern)) {
    const insert = insertFor(found);
    text += line.slice(end, found.index) + insert;
    end = found.index + found[0].length;
    if (insert !== found[0]) count++;
  }
  return { text: text + line.slice(end), count };
}

/** The span is widened to whole words, since half of one is hard to read. */
function describeChange(line: number, before: string, after: string): ChangedLine {
  let { from, to } = changedSpan(before, after);
  while (/\w/.test(before[from - 1] ?? '')) from--;
  while (/\w/.test(before[to] ?? '')) to++;
  const growth = after.length - before.length;
  return { line, before: excerptOf(before, from, to), after: excerptOf(after, from, to + growth) };
}

export interface TextSource {
  readonly path: string;
  readonly format: Format;
  readonly source: ByteSource;
  /** The text that the user has typed for a binary file. */
  readonly typed?: string;
}

/** Returns undefined if nothing changes. Refuses a file that cannot be written, or cannot hold the new text. */
export function replaceInFile(
  { path, format, source, typed }: TextSource,
  query: Query,
  replacement: string,
): (ReplacedFile & EditedText) | undefined {
  const { editable } = format;
  if (!editable) {
    const message = `It has a match, but its text is only a description of the file (${format.title}).`;
    refuse({ code: 'not-replaced', file: path, message, remedy: 'Change it in its own editor.' });
  }
  const { lines: before, isNumeric = false, write } = editable(path, readWhole(path, source), typed);
  let growth = 0;
  function insertFor(found: RegExpExecArray): string {
    const insert = query.isRegex ? expand(replacement, found) : replacement;
    if ((growth += insert.length - found[0].length) <= LIMITS.textBytes) return insert;
    const message = `Its text would grow by more than ${formatSize(LIMITS.textBytes)}.`;
    refuse({
      code: 'too-large',
      file: path,
      message,
      remedy: 'Search for something that matches less often.',
    });
  }
  // A final line end leaves an empty string, which is no line.
  const isLine = (line: string, index: number): boolean => line !== '' || index < before.length - 1;
  const after = query.withPattern(path, isNumeric, (pattern) =>
    before.map((text, index) =>
      isLine(text, index) ? replaceInLine(text, pattern, insertFor) : { text, count: 0 },
    ),
  );
  const lines = after.flatMap(({ text, count }, index) =>
    count > 0 ? describeChange(index + 1, before[index] ?? '', text) : [],
  );
  if (lines.length === 0) return undefined;
  return { path, count: countOf(after), lines, ...write(after.map(({ text }) => text)) };
}
