import type { ProblemDetails } from '../../../problem';

export class SourceFile {
  #lineStarts: number[] | undefined;

  /** Every line of `text` ends in LF. */
  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  /** Both count from 1. */
  placeOf(offset: number): { line: number; column: number } {
    const starts = (this.#lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1),
    ]);
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  }
}

export interface Span {
  readonly source: SourceFile;
  readonly from: number;
  readonly to: number;
}

export const textIn = ({ source, from, to }: Span): string => source.text.slice(from, to);

/** Where a piece of text is spelled, and how it came to be where it is. */
export interface Origin extends Span {
  /** The macro call or `#include` that brought it here, which has an origin of its own. */
  readonly via?: Origin;
}

/** From where it is spelled out to the script that was compiled. */
export function trailOf(origin: Origin): Origin[] {
  return origin.via ? [origin, ...trailOf(origin.via)] : [origin];
}

/** Its place in the flow of the script: its own text, or else the call or include behind it. */
export const siteOf = (origin: Origin): Origin => (origin.via ? siteOf(origin.via) : origin);

/** Whether it is spelled in the script, if only in a macro of the script's own. */
export const isInScript = (origin: Origin): boolean => siteOf(origin).source === origin.source;

/** Whether it is an included file's own code, rather than something that the script asks for. */
export function isIncluded(origin: Origin): boolean {
  return origin.via !== undefined && textIn(siteOf(origin)) === 'include';
}

export function placeOf({ source, from }: Span): Required<Pick<ProblemDetails, 'file' | 'line' | 'column'>> {
  return { file: source.name, ...source.placeOf(from) };
}
