// Error messages and quick fixes for words that the compiler does not know.
import type { ProblemDetails } from '../../../problem';
import { OPERATORS } from './bytecode';
import { NO_ARITHMETIC, obstacleIn } from './obstacles';
import { codeAround, isSetter, phraseAround, correct, type Vocabulary } from './autocorrect';
import { isIncluded, isInScript, type Origin, siteOf, type Span, textIn } from './source-map';

const MAX_QUOTED = 60;

export interface Advice extends Pick<ProblemDetails, 'message' | 'remedy' | 'fix'> {
  /** The text that the advice covers, which may include further words. */
  readonly span?: Span;
}

const quote = (text: string): string => `"${text.slice(0, MAX_QUOTED)}"`;

export function plainAdvice(text: string): Advice {
  const message = `${quote(text)} is not known.`;
  if (/^(?:-\d+|[-*%]=?|--)$/.test(text)) return { message, remedy: NO_ARITHMETIC };
  const remedy = /\w/.test(text)
    ? 'Use a function, a decimal number, a label or a macro.'
    : `The operators are ${OPERATORS.join(' ')}.`;
  return { message, remedy };
}

/** Where the user typed the word. Macros may have made something else of it. */
function spanOf(text: string, origin: Origin): Span | undefined {
  if (isIncluded(origin)) return undefined;
  const isWhole = isInScript(origin) && textIn(origin) === text && !text.includes('(');
  return withSetter(isWhole ? origin : phraseAround(isInScript(origin) ? origin : siteOf(origin)));
}

/** In `SetR1 =5`, the word before says what the sign means. */
function withSetter(span: Span): Span {
  const { source, from, to } = span;
  const [before = '', name = ''] =
    /(\w+)[ \t]+$/.exec(source.text.slice(Math.max(0, from - MAX_QUOTED), from)) ?? [];
  return source.text[from] === '=' && isSetter(name) ? { source, from: from - before.length, to } : span;
}

function causeOf(typed: string, meant: string): string {
  const count = (text: string, pattern: RegExp): number => text.split(pattern).length;
  if (count(meant, /[(),]/) < count(typed, /[(),]/))
    return `${quote(typed)} is not known: only macros take brackets and commas.`;
  if (typed.includes('=') && !meant.includes('='))
    return `${quote(typed)} is not known: a value follows its function with no "=".`;
  if (count(meant, /\s+/) > count(typed, /\s+/))
    return `${quote(typed)} is one word to the compiler, which needs a space on each side of an operator.`;
  return `${quote(typed)} is not known.`;
}

/** First on a line, the operator `#` would be taken for a directive. */
function safeAt({ source, from }: Span, text: string): string {
  const before = source.text.slice(from - source.placeOf(from).column + 1, from);
  return text.startsWith('#') && before.trim() === '' ? `? ${text}` : text;
}

/** A correction is offered only if it compiles and means what was typed. */
export function adviceOn(text: string, origin: Origin, vocabulary: Vocabulary): Advice {
  const span = spanOf(text, origin);
  const typed = span ? textIn(span) : text;
  const known = { ...vocabulary, params: origin.via && vocabulary.macros.get(textIn(origin.via))?.params };
  const { text: meant, unknown } = correct(typed, known);
  if (meant === typed) return plainAdvice(text);
  const message = causeOf(typed, meant);
  if (unknown !== undefined) {
    return {
      span,
      message,
      remedy: `${quote(unknown)} is not known either. ${plainAdvice(unknown).remedy}`,
    };
  }
  const isMisspelling = /^\w+$/.test(typed) && /^:?\w+$/.test(meant);
  const code = isMisspelling ? undefined : correct(span ? codeAround(span) : typed, known);
  const obstacle = code && obstacleIn(code.pieces);
  if (obstacle) return { span, message: `${quote(typed)} is not known.`, remedy: obstacle };
  const insert = span ? safeAt(span, meant) : meant;
  const [label, remedy] =
    insert === '' ? ['Remove it', 'Remove it.'] : [`Change to ${insert}`, `Did you mean "${insert}"?`];
  return { span, message, remedy, ...(span && { fix: { label, from: span.from, to: span.to, insert } }) };
}
