// What would stop the game in a stream of tokens.
import { LIMITS } from '../../../limits';
import { formatNumber, plural } from '../../../units';
import { align } from './align';
import { CODE, MAX_STRING } from './codes';
import { type TokenFinding, wrongCount, wrongKind } from './findings';
import { Nesting } from './keywords';
import { matchShape } from './match';
import { shapeOf } from './shapes';
import type { Tokens } from './tokens';

const fault = (code: string, token: number, message: string, remedy: string): TokenFinding => ({
  severity: 'error',
  code,
  token,
  message,
  remedy,
});

const unopened = (token: number, mark: string): TokenFinding => ({
  ...fault(
    'unbalanced',
    token,
    `This ${mark} closes nothing.`,
    'Delete it, or add the one that it belongs to.',
  ),
  mend: { label: `Delete this ${mark}`, insert: '' },
});

const unclosed = (token: number, mark: string, closer: string): TokenFinding =>
  fault(
    'unbalanced',
    token,
    `This ${mark} is never closed.`,
    `Add the ${closer} that is missing here or further in.`,
  );

function checkBalance(tokens: Tokens): TokenFinding[] {
  const findings: TokenFinding[] = [];
  const braces: number[] = [];
  let bracket: number | undefined;
  for (let index = 0; index < tokens.length && findings.length < LIMITS.damageRead; index++) {
    const code = tokens.code(index);
    if (code < CODE.openBrace || code > CODE.closeBracket) continue;
    if (code === CODE.closeBracket && bracket === undefined) findings.push(unopened(index, ']'));
    if (code !== CODE.closeBracket && bracket !== undefined) findings.push(unclosed(bracket, '[', ']'));
    bracket = code === CODE.openBracket ? index : undefined;
    if (code === CODE.openBrace) braces.push(index);
    if (code === CODE.closeBrace && braces.pop() === undefined) findings.push(unopened(index, '}'));
  }
  if (bracket !== undefined) findings.push(unclosed(bracket, '[', ']'));
  return [...findings, ...braces.slice(-1).map((open) => unclosed(open, '{', '}'))];
}

/** How many records of the usual form `keyword name? { … }` fill a list, if nothing else is in it. */
function countRecords(
  tokens: Tokens,
  closers: ReadonlyMap<number, number>,
  open: number,
): number | undefined {
  const [keyword, close] = [tokens.keyword(open + 1), closers.get(open)];
  let count = 0;
  for (let at = open + 1; at !== close; count++) {
    const end = closers.get(at + (tokens.kind(at + 1) === 'string' ? 2 : 1));
    if (keyword === undefined || tokens.keyword(at) !== keyword || end === undefined) return undefined;
    at = end + 1;
  }
  return count;
}

/** For each opening brace, the one that closes it. */
export function closersOf(tokens: Tokens): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const code = tokens.code(index);
    if (code === CODE.openBrace) open.push(index);
    else if (code === CODE.closeBrace && open.length > 0) closers.set(open.pop() ?? 0, index);
  }
  return closers;
}

/** The `n` of `[n] {`, for the brace at `open`. */
export function countBefore(tokens: Tokens, open: number): number | undefined {
  const isList = tokens.code(open - 3) === CODE.openBracket && tokens.code(open - 1) === CODE.closeBracket;
  return isList && tokens.kind(open - 2) === 'int' ? tokens.number(open - 2) : undefined;
}

/** Where the shape of a record is not known, only what holds for every list is judged. */
function checkAnyCounts(tokens: Tokens): TokenFinding[] {
  const closers = closersOf(tokens);
  return [...closers].flatMap(([open, close]): TokenFinding | [] => {
    const stated = countBefore(tokens, open);
    if (stated === undefined) return [];
    const [actual, inside] = [countRecords(tokens, closers, open), close - open - 1];
    if (actual !== undefined) return actual === stated ? [] : wrongCount(tokens, open - 2, actual);
    if (stated > 0 && stated <= inside) return [];
    const message = `The count says ${formatNumber(stated)}, which cannot be right for a list of ${plural(inside, 'token')}.`;
    return fault('wrong-count', open - 2, message, 'Make it the number of records in the list.');
  });
}

function checkEach(tokens: Tokens): TokenFinding[] {
  const findings: TokenFinding[] = [];
  for (let index = 0; index < tokens.length && findings.length < LIMITS.damageRead; index++) {
    const length = tokens.string(index)?.length ?? 0;
    if (length > MAX_STRING) {
      const message = `This has ${formatNumber(length)} characters. The game reads ${MAX_STRING}, and then loses its place.`;
      findings.push(fault('string-too-long', index, message, 'Shorten it.'));
    } else if (tokens.code(index) === CODE.count) {
      const insert = `[${tokens.raw(index)}]`;
      const message = `The game reads code 15 as ${insert}], which no loader accepts.`;
      findings.push({
        ...fault('bad-code', index, message, `Write ${insert}.`),
        mend: { label: `Change to ${insert}`, insert },
      });
    }
  }
  return findings;
}

const isNumber = (tokens: Tokens, index: number): boolean => ['int', 'float'].includes(tokens.kind(index));

/** The file as it was shows what its loader wants, even where no specification does. */
function checkAgainst(model: Tokens, tokens: Tokens): TokenFinding[] {
  const { places, retyped } = align(model, tokens);
  return retyped.slice(0, LIMITS.damageRead).flatMap((old) => {
    const now = places[old] ?? 0;
    if (!isNumber(model, old) || !isNumber(tokens, now) || model.kind(old) === tokens.kind(now)) return [];
    return wrongKind(tokens, now, `the file had ${model.kind(old) === 'int' ? 'an int' : 'a float'} here`);
  });
}

/** Each keyword with the number of values after it, and a name for its role. */
function propertiesOf(tokens: Tokens): { token: number; role: string; count: number }[] {
  const nesting = new Nesting('', tokens);
  const properties = [];
  for (let token = 0; token < tokens.length; token++) {
    nesting.pass(token);
    if (tokens.kind(token) !== 'keyword') continue;
    let count = 0;
    while (isNumber(tokens, token + count + 1)) count++;
    properties.push({ token, role: `${nesting.section} ${nesting.depth} ${tokens.raw(token)}`, count });
  }
  return properties;
}

export const VALUE_COUNT = 'value-count';

function checkValueCounts(model: Tokens, tokens: Tokens): TokenFinding[] {
  const known = new Map<string, Set<number>>();
  for (const { role, count } of propertiesOf(model))
    known.set(role, (known.get(role) ?? new Set<number>()).add(count));
  return propertiesOf(tokens).flatMap(({ token, role, count }) => {
    const [only, ...others] = known.get(role) ?? [];
    if (only === undefined || only === count || others.length > 0) return [];
    const message = `This has ${plural(count, 'number')} after it, where the file always had ${only}. The game is likely to stop.`;
    return {
      ...fault(VALUE_COUNT, token, message, 'Add what is missing, or delete what is too much.'),
      severity: 'warning',
    };
  });
}

/** At most one finding a token, in order. `model` is the file before it was edited. */
export function checkTokens(path: string, tokens: Tokens, model?: Tokens): TokenFinding[] {
  const shape = shapeOf(path);
  const findings = checkBalance(tokens);
  const structural = (): TokenFinding[] => [
    ...(shape ? matchShape(tokens, shape) : []),
    ...checkAnyCounts(tokens),
    ...(model && !shape ? [...checkAgainst(model, tokens), ...checkValueCounts(model, tokens)] : []),
  ];
  const all = [...checkEach(tokens), ...(findings.length > 0 ? findings : structural())];
  const first = Map.groupBy(all, ({ token }) => token);
  return [...first.values()].flatMap((same) => same.slice(0, 1)).sort((a, b) => a.token - b.token);
}
