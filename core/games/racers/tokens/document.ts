// A token file as the editor sees it: its text, and a report of that text's problems, links and outline.
import type { EditableText } from '../../../formats/format';
import type { Reference } from '../../../formats/references';
import { type Problem, refuseAll, requireIntact, truncateProblems } from '../../../problem';
import { TextPlaces } from '../../../text/text-places';
import { checkTokens } from './check';
import type { TokenProblem } from './problems';
import { readTokens, type TokenFile } from './read';
import { referencesIn } from './references';
import { type Outline, outlineOf } from './text/outline';
import { parseTokens, tokenEnd, type TokenText } from './text/parse';
import { printTokens } from './text/print';
import { writeLike } from './write';

interface Link extends Reference {
  readonly from: number;
  readonly to: number;
}

/** Offsets and lines refer to the text that the report was made from. */
export interface TokenReport extends Outline {
  readonly problems: readonly Problem[];
  readonly links: readonly Link[];
  /** The text does not parse, so the file is not made from it. */
  readonly isDraft: boolean;
}

export function locateInText(file: string, source: TokenText, problems: readonly TokenProblem[]): Problem[] {
  const { text, tokens } = source;
  const places = new TextPlaces(text);
  const located = problems.map(({ token, fix, ...problem }): Problem => {
    const from = tokens.place(Math.max(0, Math.min(token, tokens.length - 1)));
    const textFix = fix && { fix: { ...fix, from, to: tokenEnd(text, from) } };
    return { ...problem, file, ...places.at(from), ...textFix };
  });
  return truncateProblems(located);
}

function buildReport(path: string, parsed: TokenText, model: TokenFile | undefined): TokenReport {
  const { text, tokens, errors } = parsed;
  const places = new TextPlaces(text);
  const links = referencesIn(path, tokens).map((reference) => {
    const from = tokens.place(reference.place.token ?? 0);
    return { ...reference, place: places.at(from), from, to: tokenEnd(text, from) };
  });
  const isDraft = errors.length > 0;
  const problems = isDraft ? errors : locateInText(path, parsed, checkTokens(path, tokens, model?.tokens));
  return { ...outlineOf(path, parsed), problems, links, isDraft };
}

function printWithOffsets(path: string, { tokens }: TokenFile): TokenText {
  const starts = new Int32Array(tokens.length);
  return { text: printTokens(path, tokens, starts), tokens: tokens.withOffsets(starts), errors: [] };
}

export interface TokenDocument {
  readonly text: string;
  readonly report: TokenReport;
  readonly damage?: Problem;
}

/** The `typed` text is reused, with its comments and layout, if it is a draft or still matches the file's tokens. */
export function openTokens(
  path: string,
  bytes: Uint8Array,
  typed?: string,
  modelBytes?: Uint8Array,
): TokenDocument {
  const file = readTokens(path, bytes);
  const saved = typed === undefined ? undefined : parseTokens(path, typed);
  const isCurrent = saved && !file.damage && (saved.errors.length > 0 || saved.tokens.equals(file.tokens));
  const parsed = isCurrent ? saved : printWithOffsets(path, file);
  const report = buildReport(
    path,
    parsed,
    isCurrent && modelBytes ? readTokens(path, modelBytes) : undefined,
  );
  const { damage } = file;
  return { text: parsed.text, report: damage ? { ...report, problems: [damage] } : report, damage };
}

/** The model is the file as it was when typing began, so half-typed text does not affect the packing. */
export function compileTokens(
  path: string,
  text: string,
  modelBytes: Uint8Array,
): { bytes?: Uint8Array; report: TokenReport } {
  const [parsed, model] = [parseTokens(path, text), readTokens(path, modelBytes)];
  const report = buildReport(path, parsed, model);
  return { report, bytes: report.isDraft ? undefined : writeLike(parsed.tokens, model) };
}

export function editableTokens(path: string, bytes: Uint8Array, typed?: string): EditableText {
  const file = requireIntact(readTokens(path, bytes));
  const text = typed === undefined ? printTokens(path, file.tokens) : openTokens(path, bytes, typed).text;
  return {
    lines: text.split('\n'),
    isNumeric: true,
    write(lines) {
      const parsed = parseTokens(path, lines.join('\n'));
      refuseAll(
        parsed.errors.map((each) => ({ ...each, message: `The new text would not parse. ${each.message}` })),
      );
      return { bytes: writeLike(parsed.tokens, file), typed: parsed.text };
    },
  };
}
