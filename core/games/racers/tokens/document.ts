// A token file as the editor has it: text, and what is to be said about that.
import type { Reference } from '../../../formats/references';
import { truncateProblems, type Problem } from '../../../problem';
import { TextPlaces } from '../../../text/text-places';
import { checkTokens } from './check';
import type { TokenFinding } from './findings';
import { readTokens, type TokenFile } from './read';
import { referencesIn } from './references';
import { type Outline, outlineOf } from './text/outline';
import { parseTokens, tokenEnd, type TokenText } from './text/parse';
import { printTokens } from './text/print';
import { writeLike } from './write';

export interface Link extends Reference {
  readonly from: number;
  readonly to: number;
}

/** Offsets and lines are those of the text that it was made from. */
export interface TokenReport extends Outline {
  readonly problems: readonly Problem[];
  readonly links: readonly Link[];
  /** The text does not parse, so the file is not made from it. */
  readonly isDraft: boolean;
}

export function placeInText(
  file: string,
  { text, tokens }: TokenText,
  findings: readonly TokenFinding[],
): Problem[] {
  const places = new TextPlaces(text);
  const problems = findings.map(({ token, mend, ...finding }): Problem => {
    const from = tokens.place(Math.max(0, Math.min(token, tokens.length - 1)));
    const fix = mend && { ...mend, from, to: tokenEnd(text, from) };
    return { ...finding, file, ...places.at(from), ...(fix && { fix }) };
  });
  return truncateProblems(problems);
}

function reportOn(path: string, parsed: TokenText, model: TokenFile | undefined): TokenReport {
  const { text, tokens, errors } = parsed;
  const places = new TextPlaces(text);
  const links = referencesIn(path, tokens).map((reference) => {
    const from = tokens.place(reference.place.token ?? 0);
    return { ...reference, place: places.at(from), from, to: tokenEnd(text, from) };
  });
  const isDraft = errors.length > 0;
  const problems = isDraft ? errors : placeInText(path, parsed, checkTokens(path, tokens, model?.tokens));
  return { ...outlineOf(path, parsed), problems, links, isDraft };
}

function printed(path: string, { tokens }: TokenFile): TokenText {
  const starts = new Int32Array(tokens.length);
  return { text: printTokens(path, tokens, starts), tokens: tokens.placedAt(starts), errors: [] };
}

export interface TokenDocument {
  readonly text: string;
  readonly report: TokenReport;
  readonly damage?: Problem;
}

/** What was typed keeps its comments and layout, for as long as it says what the file does. */
export function openTokens(
  path: string,
  bytes: Uint8Array,
  typed?: string,
  modelBytes?: Uint8Array,
): TokenDocument {
  const file = readTokens(path, bytes);
  const kept = typed === undefined ? undefined : parseTokens(path, typed);
  const isCurrent = kept && !file.damage && (kept.errors.length > 0 || kept.tokens.equals(file.tokens));
  const parsed = isCurrent ? kept : printed(path, file);
  const report = reportOn(path, parsed, isCurrent && modelBytes ? readTokens(path, modelBytes) : undefined);
  return {
    text: parsed.text,
    report: file.damage ? { ...report, problems: [file.damage] } : report,
    damage: file.damage,
  };
}

/** The model is the file as it was when typing began, so half-typed states leave no mark on the packing. */
export function compileTokens(
  path: string,
  text: string,
  modelBytes: Uint8Array,
): { bytes?: Uint8Array; report: TokenReport } {
  const [parsed, model] = [parseTokens(path, text), readTokens(path, modelBytes)];
  const report = reportOn(path, parsed, model);
  return { report, bytes: report.isDraft ? undefined : writeLike(parsed.tokens, model) };
}
