// Finds the problems in a stream of tokens that would stop the game.
import { LIMITS } from '../../../limits';
import { formatNumber, plural } from '../../../units';
import { align } from './align';
import { CODE, MAX_STRING } from './codes';
import { ADD_OR_DELETE, errorAt, type TokenProblem, warningAt, wrongCount, wrongKind } from './problems';
import { Nesting } from './keywords';
import { matchSchema } from './match';
import { schemaOf } from './file-schemas';
import type { Tokens } from './tokens';

const unopened = (token: number, closer: string): TokenProblem => ({
  ...errorAt('unbalanced', token, `This ${closer} closes nothing.`, 'Delete it, or add its opening bracket.'),
  fix: { label: `Delete this ${closer}`, insert: '' },
});

function unclosed(token: number, opener: string, closer: string): TokenProblem {
  const remedy = `Add the missing ${closer} here or further in.`;
  return errorAt('unbalanced', token, `This ${opener} is never closed.`, remedy);
}

function checkBalance(tokens: Tokens): TokenProblem[] {
  const problems: TokenProblem[] = [];
  const braces: number[] = [];
  let bracket: number | undefined;
  for (const index of tokens.landmarks) {
    if (problems.length >= LIMITS.damageRead) break;
    const code = tokens.code(index);
    if (code < CODE.openBrace || code > CODE.closeBracket) continue;
    if (code === CODE.closeBracket && bracket === undefined) problems.push(unopened(index, ']'));
    if (code !== CODE.closeBracket && bracket !== undefined) problems.push(unclosed(bracket, '[', ']'));
    bracket = code === CODE.openBracket ? index : undefined;
    if (code === CODE.openBrace) braces.push(index);
    if (code === CODE.closeBrace && braces.pop() === undefined) problems.push(unopened(index, '}'));
  }
  if (bracket !== undefined) problems.push(unclosed(bracket, '[', ']'));
  return [...problems, ...braces.slice(-1).map((open) => unclosed(open, '{', '}'))];
}

/** Counts the `keyword name? { … }` records of a list. Returns undefined if it contains anything else. */
function countRecords(tokens: Tokens, closers: Map<number, number>, open: number): number | undefined {
  const [keyword, close] = [tokens.keyword(open + 1), closers.get(open)];
  let count = 0;
  for (let at = open + 1; at !== close; count++) {
    const end = closers.get(at + (tokens.kind(at + 1) === 'string' ? 2 : 1));
    if (keyword === undefined || tokens.keyword(at) !== keyword || end === undefined) return undefined;
    at = end + 1;
  }
  return count;
}

/** Maps the index of each opening brace to that of its closing brace. */
export function closersOf(tokens: Tokens): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const index of tokens.landmarks) {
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

/** Checks the list counts as far as that is possible without a schema. */
function checkListCounts(tokens: Tokens): TokenProblem[] {
  const closers = closersOf(tokens);
  return [...closers].flatMap(([open, close]): TokenProblem | [] => {
    const stated = countBefore(tokens, open);
    if (stated === undefined) return [];
    const [actual, inside] = [countRecords(tokens, closers, open), close - open - 1];
    if (actual !== undefined) return actual === stated ? [] : wrongCount(tokens, open - 2, actual);
    if (stated > 0 && stated <= inside) return [];
    const message = `The count says ${formatNumber(stated)}, which cannot be right for a list of ${plural(inside, 'token')}.`;
    return errorAt('wrong-count', open - 2, message, 'Make it the number of records in the list.');
  });
}

function checkSingleTokens(tokens: Tokens): TokenProblem[] {
  const problems: TokenProblem[] = [];
  for (const index of tokens.landmarks) {
    if (problems.length >= LIMITS.damageRead) break;
    const length = tokens.string(index)?.length ?? 0;
    if (length > MAX_STRING) {
      const message = `This has ${formatNumber(length)} characters. The game reads ${MAX_STRING}, and then loses its place.`;
      problems.push(errorAt('string-too-long', index, message, 'Shorten it.'));
    } else if (tokens.code(index) === CODE.count) {
      const insert = `[${tokens.raw(index)}]`;
      const message = `The game reads code 15 as ${insert}], which no loader accepts.`;
      const fix = { label: `Change to ${insert}`, insert };
      problems.push({ ...errorAt('bad-code', index, message, `Write ${insert}.`), fix });
    }
  }
  return problems;
}

const isNumber = (tokens: Tokens, index: number): boolean => ['int', 'float'].includes(tokens.kind(index));

/** Without a schema, the unedited file shows whether the loader expects an int or a float. */
function checkNumberKinds(model: Tokens, tokens: Tokens): TokenProblem[] {
  const { newIndices, changedForm } = align(model, tokens);
  return changedForm.slice(0, LIMITS.damageRead).flatMap((old) => {
    const now = newIndices[old] ?? 0;
    if (!isNumber(model, old) || !isNumber(tokens, now) || model.kind(old) === tokens.kind(now)) return [];
    return wrongKind(tokens, now, `the file had ${model.kind(old) === 'int' ? 'an int' : 'a float'} here`);
  });
}

/** Lists each keyword with the count of numbers after it. Its role is its section, depth and id. */
function propertiesOf(tokens: Tokens): { token: number; role: string; count: number }[] {
  const nesting = new Nesting('', tokens);
  const properties = [];
  for (const token of tokens.landmarks) {
    nesting.advance(token);
    if (tokens.kind(token) !== 'keyword') continue;
    let count = 0;
    while (isNumber(tokens, token + count + 1)) count++;
    properties.push({ token, role: `${nesting.section} ${nesting.depth} ${tokens.raw(token)}`, count });
  }
  return properties;
}

export const VALUE_COUNT = 'value-count';

function checkValueCounts(model: Tokens, tokens: Tokens): TokenProblem[] {
  const known = new Map<string, Set<number>>();
  for (const { role, count } of propertiesOf(model))
    known.set(role, (known.get(role) ?? new Set<number>()).add(count));
  return propertiesOf(tokens).flatMap(({ token, role, count }) => {
    const [only, ...others] = known.get(role) ?? [];
    if (only === undefined || only === count || others.length > 0) return [];
    const message = `This has ${plural(count, 'number')} after it, where the file always had ${only}. The game is likely to stop.`;
    return warningAt(VALUE_COUNT, token, message, ADD_OR_DELETE);
  });
}

/** Returns at most one problem per token, in token order. `model` is the file before it was edited. */
export function checkTokens(path: string, tokens: Tokens, model?: Tokens): TokenProblem[] {
  const schema = schemaOf(path);
  const unbalanced = checkBalance(tokens);
  const checkStructure = (): TokenProblem[] => [
    ...(schema ? matchSchema(tokens, schema) : []),
    ...checkListCounts(tokens),
    ...(model && !schema ? [...checkNumberKinds(model, tokens), ...checkValueCounts(model, tokens)] : []),
  ];
  const all = [...checkSingleTokens(tokens), ...(unbalanced.length > 0 ? unbalanced : checkStructure())];
  const byToken = Map.groupBy(all, ({ token }) => token);
  return [...byToken.values()].flatMap((same) => same.slice(0, 1)).sort((a, b) => a.token - b.token);
}
