import { truncateProblems, type Problem } from '../../../problem';
import { formatNumber, plural } from '../../../units';
import type { TokenFile } from './read';
import { spell, spellFloat } from './spelling';
import type { Tokens } from './tokens';

/** A problem at a token, before it is known whether that stands in a file or in a text. */
export interface TokenFinding extends Pick<Problem, 'severity' | 'code' | 'message' | 'remedy'> {
  readonly token: number;
  /** The text to put in the token's place. */
  readonly mend?: { readonly label: string; readonly insert: string };
}

export function describeToken(tokens: Tokens, index: number): string {
  return index < tokens.length ? spell(tokens, index).slice(0, 40) : 'the end of the file';
}

export function wrongKind(tokens: Tokens, token: number, why: string): TokenFinding {
  const value = tokens.number(token);
  const isInt = tokens.kind(token) === 'int';
  const insert = isInt ? `(float)${spellFloat(Math.fround(value))}` : String(Math.round(value));
  const canMend = isInt || Math.abs(value) < 2 ** 31;
  const [found, wanted] = isInt ? ['an int', 'float'] : ['a float', 'int'];
  return {
    severity: 'error',
    code: `expected-${wanted}`,
    token,
    message: `This is ${found}, but ${why}. The game never converts: it stops with "Expected ${wanted}".`,
    remedy: canMend ? `Write ${insert}.` : 'Write a whole number.',
    mend: canMend ? { label: `Change to ${insert}`, insert } : undefined,
  };
}

export function wrongCount(tokens: Tokens, token: number, actual: number): TokenFinding {
  const stated = tokens.number(token);
  const effect =
    stated > actual ? 'stops when they run out' : `reads only ${formatNumber(Math.max(0, stated))}`;
  return {
    severity: 'error',
    code: 'wrong-count',
    token,
    message: `The count says ${formatNumber(stated)}, but the list has ${plural(actual, 'record')}, and the game ${effect}.`,
    remedy: `Make it [${actual}].`,
    mend: { label: `Recount to [${actual}]`, insert: String(actual) },
  };
}

export function placeInFile(
  file: string,
  { tokens, end }: TokenFile,
  findings: readonly TokenFinding[],
): Problem[] {
  return truncateProblems(
    findings.map(({ severity, code, token, message, remedy }) => {
      const offset = token < tokens.length ? tokens.place(token) : end;
      return { severity, code, file, offset, token, message, remedy };
    }),
  );
}
