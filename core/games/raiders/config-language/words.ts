// A config's tokens as its author meant them: by lines, and with each brace apart from its neighbours.
import { type ConfigFile, forEachToken } from '../config';
import type { ProblemDetails, Severity } from '../../../problem';

export interface Word {
  readonly text: string;
  readonly at: number;
  readonly line: number;
  /** The width of its line's indentation. */
  readonly indent: number;
}

/** A problem whose place is still an offset. */
export interface SyntaxFault extends Pick<ProblemDetails, 'code' | 'message' | 'remedy' | 'fix'> {
  readonly severity: Severity;
  readonly at: number;
}

export const TAB_WIDTH = 4;
const LONGEST_QUOTED = 40;

export const endOfWord = ({ at, text }: Word): number => at + text.length;

export const quoted = (text: string): string =>
  `"${text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text}"`;

function indentFrom(text: string, start: number): number {
  let width = 0;
  for (let at = start; text[at] === ' ' || text[at] === '\t'; at++)
    width += text[at] === ' ' ? 1 : TAB_WIDTH - (width % TAB_WIDTH);
  return width;
}

/** A pair of braces round part of a value, as in `Level_{2}`, is text. */
const hasGluedBrace = (token: string): boolean =>
  token.length > 1 && /[{}]/.test(token) && /[{}]/.test(token.replace(/\{[^{}]+\}/g, ''));

function gluedBrace(token: string, at: number, parts: readonly string[]): SyntaxFault {
  const insert = parts.join(' ');
  return {
    severity: 'error',
    code: 'glued-brace',
    at,
    message: `The game reads ${quoted(token)} as one word and misses the brace, so the keys after it end up in the wrong place.`,
    remedy: 'Put a space on each side of a brace.',
    fix: { label: 'Add the space', from: at, to: at + token.length, insert },
  };
}

export function wordsOf({ text }: ConfigFile): { words: Word[]; faults: SyntaxFault[] } {
  const words: Word[] = [];
  const faults: SyntaxFault[] = [];
  let [line, lineEnd, indent] = [0, -1, 0];
  forEachToken(text, (token, at) => {
    while (lineEnd < at) {
      indent = indentFrom(text, lineEnd + 1);
      lineEnd = text.indexOf('\n', lineEnd + 1);
      if (lineEnd < 0) lineEnd = text.length;
      line++;
    }
    if (!hasGluedBrace(token)) return void words.push({ text: token, at, line, indent });
    const parts = [...token.matchAll(/[{}]|[^{}]+/g)];
    for (const { 0: part, index } of parts) words.push({ text: part, at: at + index, line, indent });
    faults.push(gluedBrace(token, at, parts.flat()));
  });
  return { words, faults };
}
