// What to say of a word that the compiler does not know.
import type { ProblemDetails } from '../../../problem';
import { OPERATORS } from './bytecode';
import { NO_ARITHMETIC, obstacleIn } from './obstacles';
import { codeAround, isSetter, phraseAround, respell, type Vocabulary } from './respell';
import { isIncluded, isInScript, type Origin, siteOf, type Span, textIn } from './source-map';

const MAX_QUOTED = 60;

export interface Advice extends Pick<ProblemDetails, 'message' | 'remedy' | 'fix'> {
  /** The text that it is about, which may hold further words. */
  readonly span?: Span;
}

const quoted = (text: string): string => `"${text.slice(0, MAX_QUOTED)}"`;

export function plainAdvice(text: string): Advice {
  if (/^(?:-\d+|[-*%]=?|--)$/.test(text))
    return { message: `${quoted(text)} is not known.`, remedy: NO_ARITHMETIC };
  const remedy = /\w/.test(text)
    ? 'Use a function, a decimal number, a label or a macro.'
    : `The operators are ${OPERATORS.join(' ')}.`;
  return { message: `${quoted(text)} is not known.`, remedy };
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
    return `${quoted(typed)} is not known: only macros take brackets and commas.`;
  if (typed.includes('=') && !meant.includes('='))
    return `${quoted(typed)} is not known: a value follows its function with no "=".`;
  if (count(meant, /\s+/) > count(typed, /\s+/))
    return `${quoted(typed)} is one word to the compiler, which needs a space on each side of an operator.`;
  return `${quoted(typed)} is not known.`;
}

/** First on a line, the operator `#` would be taken for a directive. */
function safeAt({ source, from }: Span, text: string): string {
  return text.startsWith('#') && source.text.slice(from - source.placeOf(from).column + 1, from).trim() === ''
    ? `? ${text}`
    : text;
}

/** A spelling is offered only if it compiles, and then means what was typed. */
export function adviceOn(text: string, origin: Origin, vocabulary: Vocabulary): Advice {
  const span = spanOf(text, origin);
  const typed = span ? textIn(span) : text;
  const params = origin.via && vocabulary.macros.get(textIn(origin.via))?.params;
  const { text: meant, unknown } = respell(typed, { ...vocabulary, params });
  if (meant === typed) return plainAdvice(text);
  const message = causeOf(typed, meant);
  if (unknown !== undefined) {
    const rest = plainAdvice(unknown);
    return {
      span,
      message,
      remedy: `${rest.message.replace('is not known', 'is not known either')} ${rest.remedy}`,
    };
  }
  const isMisspelling = /^\w+$/.test(typed) && /^:?\w+$/.test(meant);
  const code = isMisspelling
    ? undefined
    : respell(span ? codeAround(span) : typed, { ...vocabulary, params });
  const obstacle = code && obstacleIn(code.pieces);
  if (obstacle) return { span, message: `${quoted(typed)} is not known.`, remedy: obstacle };
  const insert = span ? safeAt(span, meant) : meant;
  const [label, remedy] =
    insert === '' ? ['Remove it', 'Remove it.'] : [`Change to ${insert}`, `Did you mean "${insert}"?`];
  return { span, message, remedy, ...(span && { fix: { label, from: span.from, to: span.to, insert } }) };
}
