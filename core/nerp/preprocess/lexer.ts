import { error, type Problem } from '../../problem';
import { type Origin, placeOf, type SourceFile } from '../source-map';

export interface Token {
  /** A `remark` starts with `;` or `~`. It is the compiler's comment, so it outlives preprocessing. */
  readonly kind: 'name' | 'other' | 'remark' | 'newline';
  readonly text: string;
  /** Without white space before it, it is part of one word with the token before. */
  readonly spaced: boolean;
  readonly origin: Origin;
  /** The macros that it came out of, which are not expanded in it again. */
  readonly hidden?: ReadonlySet<string>;
}

const TOKEN =
  /(?<blank>(?:[^\S\n]|\cZ)+|\/\/.*|\/\*[^]*?\*\/)|(?<open>\/\*)|(?<newline>\n)|(?<remark>[;~].*)|(?<name>[A-Za-z_]\w*)|\d\w*|##|[^]/uy;

/** Joins lines that end in a backslash, and gives the way back from offsets in the result. */
function spliced(text: string): { joined: string; offsetOf: (index: number) => number } {
  const cuts: { at: number; removed: number }[] = [];
  let removed = 0;
  const joined = text.replace(/\\[ \t]*\n/g, (splice: string, index: number) => {
    cuts.push({ at: index - removed, removed: (removed += splice.length) });
    return '';
  });
  // Offsets are asked for in order.
  let passed = 0;
  function offsetOf(index: number): number {
    while ((cuts[passed]?.at ?? Infinity) <= index) passed++;
    return index + (cuts[passed - 1]?.removed ?? 0);
  }
  return { joined, offsetOf };
}

function kindIn(groups: Record<string, string | undefined>): Token['kind'] {
  if (groups.name) return 'name';
  if (groups.newline) return 'newline';
  return groups.remark ? 'remark' : 'other';
}

export interface LexOptions {
  /** Text that has been preprocessed already may end a line in the operator `\`. */
  readonly joinsLines: boolean;
  readonly via?: Origin;
}

/** A file as lines of tokens, each line ending in its newline. */
export function lex(source: SourceFile, { joinsLines, via }: LexOptions, problems: Problem[]): Token[][] {
  const text = `${source.text}\n`;
  const { joined, offsetOf } = joinsLines
    ? spliced(text)
    : { joined: text, offsetOf: (index: number) => index };
  const lines: Token[][] = [];
  const line: Token[] = [];
  let spaced = true;

  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(joined));) {
    const groups = match.groups ?? {};
    if (groups.blank) {
      spaced = true;
      continue;
    }
    const origin = { source, from: offsetOf(match.index), to: offsetOf(TOKEN.lastIndex - 1) + 1, via };
    if (groups.open) {
      problems.push(
        error({
          ...placeOf(origin),
          code: 'open-comment',
          message: 'This comment never ends.',
          remedy: 'End it with */.',
        }),
      );
      break;
    }
    line.push({ kind: kindIn(groups), text: match[0], spaced, origin });
    spaced = groups.newline !== undefined;
    if (spaced) lines.push(line.splice(0));
  }
  return line.length > 0 ? [...lines, line] : lines;
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index > 0 ? ` ${text}` : text)).join('');
}
