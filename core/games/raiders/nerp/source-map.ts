import { firstAfter } from '../../../lists';
import { error, type Problem, type ProblemDetails, Refusal } from '../../../problem';

export class SourceFile {
  #lineStarts: number[] | undefined;

  /** Every line of `text` ends in LF. */
  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  /** Both count from 1. */
  placeOf(offset: number): { line: number; column: number } {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
    const line = firstAfter(this.#lineStarts, (start) => start > offset) || 1;
    return { line, column: offset - (this.#lineStarts[line - 1] ?? 0) + 1 };
  }
}

export interface Span {
  readonly source: SourceFile;
  readonly from: number;
  readonly to: number;
}

export const textIn = ({ source, from, to }: Span): string => source.text.slice(from, to);

/** Where a piece of text is written, and the macro calls and includes that it came through. */
export interface Origin extends Span {
  /** The macro call or `#include` that brought it here, which has an origin of its own. */
  readonly via?: Origin;
}

/** Lists the origins from where the text is written out to the script being compiled. */
export function trailOf(origin: Origin): Origin[] {
  return origin.via ? [origin, ...trailOf(origin.via)] : [origin];
}

/** The text's position in the compiled script: the text itself, or the call or include that produced it. */
export const siteOf = (origin: Origin): Origin => (origin.via ? siteOf(origin.via) : origin);

/** Whether the text is written in the script itself, including in the script's own macros. */
export const isInScript = (origin: Origin): boolean => siteOf(origin).source === origin.source;

/** Whether the text is an included file's own code, not the expansion of a macro that the script calls. */
export function isIncluded(origin: Origin): boolean {
  return origin.via !== undefined && textIn(siteOf(origin)) === 'include';
}

export function placeOf({ source, from }: Span): Required<Pick<ProblemDetails, 'file' | 'line' | 'column'>> {
  return { file: source.name, ...source.placeOf(from) };
}

export const errorAt = (span: Span, code: string, message: string, remedy: string): Problem =>
  error({ ...placeOf(span), code, message, remedy });

export function refuseAt(span: Span, code: string, message: string, remedy: string): never {
  throw new Refusal([errorAt(span, code, message, remedy)]);
}
