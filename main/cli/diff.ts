import { type Comparison, isKeysView, isLinesView, type LinesView } from '../../core/compare/comparison';
import { firstItemsOf, type Hunk, itemsIn } from '../../core/compare/hunks';
import { LIMITS } from '../../core/limits';
import { truncateProblems, type Problem, warning } from '../../core/problem';
import { formatNumber } from '../../core/units';
import { differences, versionsAt } from '../operations/diff';
import type { FormatTools } from '../operations/tools';
import { jsonPieces, LazyList, LazyObject } from './json-pieces';
import { formatKeyChange } from './key-change';
import { printable, printPieces, type Report } from './output';

/** The limit for each file in text output. `--json` lists far more. */
const LINES_SHOWN = 40;

interface Details {
  readonly json: object;
  readonly lines: readonly string[];
  /** How many lines there would be without a limit, if `lines` has only the first. */
  readonly textCount?: number;
  /** The number of lines that differ, if the file has lines. */
  readonly lineCount?: number;
}

const linesIn = (hunks: readonly Hunk[]): number => hunks.reduce((sum, hunk) => sum + itemsIn(hunk), 0);

const tooManyLines = (file: string, omitted: number): Problem =>
  warning({
    code: 'too-many-changes',
    file,
    message: `${formatNumber(omitted)} of its changed lines are not listed: the list stops at ${formatNumber(LIMITS.diffLinesListed)} in all.`,
    remedy: 'Compare fewer files at a time, or use a text comparison program.',
  });

/** Lists the differences as JSON, with at most `maxLines` changed lines, and as lines of text. */
function linesDetails(view: LinesView, maxLines: number): Details {
  const { before, after, hunks, firstNumber } = view;
  const changeOf = ({ from, to, newFrom, newTo }: Hunk) => ({
    line: from + firstNumber,
    newLine: newFrom + firstNumber,
    before: before.slice(from, to),
    after: after.slice(newFrom, newTo),
  });
  const formatLines = (mark: string, first: number, texts: readonly string[]): string[] =>
    texts
      .slice(0, LINES_SHOWN)
      .map((text, index) => `${mark}${String(first + index).padStart(6)}  ${text.replaceAll('\t', '  ')}`);
  return {
    json: { changes: new LazyList(firstItemsOf(hunks, maxLines).map(changeOf)) },
    textCount: linesIn(hunks),
    lineCount: linesIn(hunks),
    lines: hunks
      .slice(0, LINES_SHOWN)
      .map(changeOf)
      .flatMap((each) => [
        ...formatLines('-', each.line, each.before),
        ...formatLines('+', each.newLine, each.after),
      ]),
  };
}

/** A file that is compared by keys has its lines in the JSON too. */
function detailsOf({ view, details, asText }: Partial<Comparison>, maxLines: number): Details {
  if (isLinesView(view)) return linesDetails(view, maxLines);
  if (!isKeysView(view)) return details ?? { json: {}, lines: [] };
  const { json, lineCount } = detailsOf({ view: asText?.view }, maxLines);
  const [keys, keysOmitted] = [view.changes.slice(0, maxLines), view.changes.length - maxLines];
  return {
    json: { keys: new LazyList(keys), ...(keysOmitted > 0 && { keysOmitted }), ...json },
    lines: view.changes.slice(0, LINES_SHOWN).map(formatKeyChange),
    textCount: view.changes.length,
    lineCount,
  };
}

export async function diff(
  first: string,
  second: string,
  { brief, json: asJson }: { brief?: boolean; json?: boolean },
  tools: FormatTools,
): Promise<Report> {
  const files: LazyObject[] = [];
  const text: string[] = [];
  const warnings: Problem[] = [];
  let maxLines = asJson ? LIMITS.diffLinesListed : 0;
  for (const { comparison, ...file } of differences(await versionsAt(first, second, tools), tools)) {
    const { json, lines, textCount, lineCount } = detailsOf((brief ? undefined : comparison) ?? {}, maxLines);
    const hidden = (textCount ?? lines.length) - LINES_SHOWN;
    const more = hidden > 0 ? [`and ${formatNumber(hidden)} more`] : [];
    const linesOmitted = asJson ? Math.max(0, (lineCount ?? 0) - maxLines) : 0;
    maxLines = Math.max(0, maxLines - (lineCount ?? 0));
    if (linesOmitted > 0) warnings.push(tooManyLines(file.path, linesOmitted));
    files.push(
      new LazyObject(Object.entries({ ...file, ...json, ...(linesOmitted > 0 && { linesOmitted }) })),
    );
    text.push(
      `${file.status.padEnd(9)}${file.path}: ${file.summary}`,
      ...[...lines.slice(0, LINES_SHOWN), ...more].map((line) => `    ${line}`),
    );
  }
  if (!asJson) return { json: undefined, text: text.map(printable).join('\n') || 'Nothing differs.' };
  const problems = truncateProblems(warnings);
  const fields = { files: new LazyList(files), ...(problems.length > 0 && { problems }) };
  await printPieces(jsonPieces(new LazyObject(Object.entries(fields))));
  return { json: undefined, text: '', problems };
}
