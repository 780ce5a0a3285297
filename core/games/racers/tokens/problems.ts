import { type Problem, truncateProblems } from '../../../problem';
import { formatNumber, plural } from '../../../units';
import type { TokenFile } from './read';
import { formatFloat } from './notation';
import type { Tokens } from './tokens';

/** A problem at a token index, which is later turned into a file offset or a position in the text. */
export interface TokenProblem extends Pick<Problem, 'severity' | 'code' | 'message' | 'remedy'> {
  readonly token: number;
  /** The text that should replace the token. */
  readonly fix?: { readonly label: string; readonly insert: string };
}

export function errorAt(code: string, token: number, message: string, remedy: string): TokenProblem {
  return { severity: 'error', code, token, message, remedy };
}

export function warningAt(code: string, token: number, message: string, remedy: string): TokenProblem {
  return { severity: 'warning', code, token, message, remedy };
}

export const ADD_OR_DELETE = 'Add the missing tokens, or delete the extra ones.';

export function wrongKind(tokens: Tokens, token: number, why: string): TokenProblem {
  const value = tokens.number(token);
  const isInt = tokens.kind(token) === 'int';
  const insert = isInt ? `(float)${formatFloat(Math.fround(value))}` : String(Math.round(value));
  const [found, wanted] = isInt ? ['an int', 'float'] : ['a float', 'int'];
  const message = `This is ${found}, but ${why}. The game never converts: it stops with "Expected ${wanted}".`;
  const problem = errorAt(`expected-${wanted}`, token, message, 'Write a whole number.');
  const canFix = isInt || Math.abs(value) < 2 ** 31;
  if (!canFix) return problem;
  return { ...problem, remedy: `Write ${insert}.`, fix: { label: `Change to ${insert}`, insert } };
}

export function wrongCount(tokens: Tokens, token: number, actual: number): TokenProblem {
  const stated = tokens.number(token);
  const effect =
    stated > actual ? 'stops when they run out' : `reads only ${formatNumber(Math.max(0, stated))}`;
  const message = `The count says ${formatNumber(stated)}, but the list has ${plural(actual, 'record')}, and the game ${effect}.`;
  const fix = { label: `Recount to [${actual}]`, insert: String(actual) };
  return { ...errorAt('wrong-count', token, message, `Make it [${actual}].`), fix };
}

export function locateInFile(file: string, source: TokenFile, problems: readonly TokenProblem[]): Problem[] {
  const located = problems.map(({ severity, code, token, message, remedy }) => {
    const offset = token < source.tokens.length ? source.tokens.place(token) : source.end;
    return { severity, code, file, offset, token, message, remedy };
  });
  return truncateProblems(located);
}
