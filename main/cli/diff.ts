import type { Comparison } from '../../core/comparing/comparison';
import { grouped, plural } from '../../core/units';
import { differences, versionsAt } from '../operations/diff';
import { printable, type Report, type Tools } from './output';

/** Of each file. `--json` has them all. */
const LINES_SHOWN = 40;

/** What differs, as data and as lines of text. */
function detailsOf(view: Comparison['view']): { json: object; lines: string[]; lineCount?: number } {
  switch (view?.kind) {
    case 'lines': {
      const { before, after, hunks, firstNumber } = view;
      const changes = hunks.map(({ from, to, newFrom, newTo }) => ({
        line: from + firstNumber,
        newLine: newFrom + firstNumber,
        before: before.slice(from, to),
        after: after.slice(newFrom, newTo),
      }));
      const marked = (mark: string, first: number, texts: readonly string[]): string[] =>
        texts
          .slice(0, LINES_SHOWN)
          .map(
            (text, index) => `${mark}${String(first + index).padStart(6)}  ${text.replaceAll('\t', '  ')}`,
          );
      return {
        json: { changes },
        lineCount: changes.reduce((sum, each) => sum + each.before.length + each.after.length, 0),
        lines: changes
          .slice(0, LINES_SHOWN)
          .flatMap((each) => [
            ...marked('-', each.line, each.before),
            ...marked('+', each.newLine, each.after),
          ]),
      };
    }
    case 'replay': {
      const lanes = view.lanes.map(({ slot, lane, spans }) => ({ slot, lane, spans }));
      const lines = [
        ...view.details.map(({ name, before = '', after = '' }) => `${name}: ${before} → ${after}`),
        ...lanes.map(
          ({ slot, lane, spans }) =>
            `Player ${slot}, ${lane}: ${plural(spans.length, 'stretch', 'stretches')}, from frame ${spans[0]?.from ?? 0}`,
        ),
      ];
      return { json: { lanes, details: view.details }, lines };
    }
    case 'mesh':
      return {
        json: { faces: { added: view.added, removed: view.removed, repainted: view.repainted } },
        lines: [],
      };
    default:
      return { json: {}, lines: [] };
  }
}

export async function diff(first: string, second: string, isBrief: boolean, tools: Tools): Promise<Report> {
  const files: object[] = [];
  const text: string[] = [];
  for (const { view, ...file } of differences(await versionsAt(first, second, tools), tools.progress)) {
    const { json, lines, lineCount = lines.length } = detailsOf(isBrief ? undefined : view);
    const more = lineCount > LINES_SHOWN ? [`and ${grouped(lineCount - LINES_SHOWN)} more`] : [];
    files.push({ ...file, ...json });
    text.push(
      `${file.status.padEnd(9)}${file.path}: ${file.summary}`,
      ...[...lines.slice(0, LINES_SHOWN), ...more].map((line) => `    ${line}`),
    );
  }
  return { json: { files }, text: text.map(printable).join('\n') || 'Nothing differs.' };
}
