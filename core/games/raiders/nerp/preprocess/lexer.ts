import { type Problem, warning } from '../../../../problem';
import { errorAt, type Origin, placeOf, type SourceFile, textIn } from '../source-map';
import type { Budget } from './budget';

export interface Token {
  /** A `remark` starts with `;` or `~`. It is the compiler's comment, so it outlives preprocessing. */
  readonly kind: 'name' | 'other' | 'remark' | 'newline';
  readonly text: string;
  /** A token without white space before it forms one word with the previous token. */
  readonly spaced: boolean;
  readonly origin: Origin;
  /** The macros that produced this token. They are not expanded in it again. */
  readonly hidden?: ReadonlySet<string>;
}

const TOKEN =
  /(?<blank>[^\S\n]+|\cZ|\/\/.*|\/\*[^]*?\*\/)|(?<open>\/\*)|(?<newline>\n)|(?<remark>[;~].*)|(?<name>[A-Za-z_]\w*)|\d\w*|##|[^]/uy;

/** Joins lines that end in a backslash. `offsetOf` maps offsets in the result back to the original. */
function joinLines(text: string, onJoin: (offset: number) => void) {
  const cuts: { at: number; removed: number }[] = [];
  let [joined, from, removed] = ['', 0, 0];
  for (const { 0: splice, index } of text.matchAll(/\\[ \t]*\n/g)) {
    onJoin(index);
    cuts.push({ at: index - removed, removed: (removed += splice.length) });
    joined += text.slice(from, index);
    from = index + splice.length;
  }
  joined += text.slice(from);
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

/** Lines are joined before comments are found, so a path such as `Data\Levels\` takes the next line with it. */
function swallowedCode(comment: Origin): Problem[] {
  const found = /\\[ \t]*\n(?![^\S\n]*(?:[;~]|\/\/|\\[ \t]*\n|\cZ|$))/.exec(textIn(comment));
  if (!found) return [];
  const from = comment.from + found.index;
  return [
    warning({
      ...placeOf({ ...comment, from }),
      code: 'comment-swallows-line',
      message: 'This comment ends in a backslash, so the next line is part of it and is not compiled.',
      remedy: 'Remove the backslash.',
      ...(!comment.via && { fix: { label: 'Remove the backslash', from, to: from + 1, insert: '' } }),
    }),
  ];
}

export interface LexOptions {
  /** Text that has been preprocessed already may end a line in the operator `\`. */
  readonly joinsLines: boolean;
  readonly via?: Origin;
  readonly budget: Budget;
}

/** A file as lines of tokens, each line ending in its newline. */
export function lex(source: SourceFile, options: LexOptions, problems: Problem[]): Token[][] {
  const { joinsLines, via, budget } = options;
  budget.spend('characters', source.text.length, { source, from: 0, to: 0, via });
  const text = `${source.text}\n`;
  const { joined, offsetOf } = joinsLines
    ? joinLines(text, (from) => budget.spend('tokens', 1, { source, from, to: from, via }))
    : { joined: text, offsetOf: (index: number) => index };
  const lines: Token[][] = [];
  const line: Token[] = [];
  let spaced = true;

  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(joined));) {
    const groups = match.groups ?? {};
    const origin = { source, from: offsetOf(match.index), to: offsetOf(TOKEN.lastIndex - 1) + 1, via };
    if (groups.remark ?? match[0].startsWith('//')) problems.push(...swallowedCode(origin));
    if (groups.blank) {
      spaced = true;
      continue;
    }
    if (groups.open) {
      problems.push(errorAt(origin, 'open-comment', 'This comment never ends.', 'End it with */.'));
      break;
    }
    budget.spend('tokens', 1, origin);
    line.push({ kind: kindIn(groups), text: match[0], spaced, origin });
    spaced = groups.newline !== undefined;
    if (spaced) lines.push(line.splice(0));
  }
  return line.length > 0 ? [...lines, line] : lines;
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index > 0 ? ` ${text}` : text)).join('');
}
