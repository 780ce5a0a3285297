import { hunksByPosition } from '../../../compare/hunks';
import {
  type Dispute,
  type Merge,
  quote,
  type Range,
  type Side,
  type Stretch,
  stretchesOf,
  winnerOf,
} from '../../../compare/three-way';
import { itemAt, range } from '../../../lists';
import { extensionOf } from '../../../paths';
import { requireIntact } from '../../../problem';
import { TextPlaces } from '../../../text/text-places';
import { checkTokens } from './check';
import { CODE } from './codes';
import { readTokens } from './read';
import { keyed, type Keyed, recordHunks, recordNames } from './record-hunks';
import { spell } from './spelling';
import { printTokens } from './text/print';
import { Tokens } from './tokens';
import { writeLike } from './write';

/** Their rows refer to one another by number, or add up, so they merge only while none comes or goes. */
const RIGID = ['rrb', 'ghb', 'bvb', 'cpb', 'gdb'];

/** Stands in for a count that is yet to be made, and is right for no list. */
const UNCOUNTED = 2 ** 30;

type Sides = Readonly<Record<'earlier' | 'later', Keyed>>;

function isCount(base: Tokens, { base: [from, to], earlier, later }: Stretch): boolean {
  const isOneToken = [earlier, later].every(([start, end]) => end - start === 1) && to - from === 1;
  return isOneToken && base.code(from - 1) === CODE.openBracket && base.code(to) === CODE.closeBracket;
}

function isInList(base: Tokens, place: number): boolean {
  for (let [index, depth] = [place - 1, 0]; index >= 0; index--) {
    if (base.code(index) === CODE.closeBrace) depth++;
    if (base.code(index) === CODE.openBrace && depth-- === 0)
      return base.code(index - 1) === CODE.closeBracket;
  }
  return false;
}

/** Different records that both add at one place of a counted list are no clash: it takes them all. */
function withAdditionsApart(base: Tokens, sides: Sides, stretch: Stretch): Stretch[] {
  const [from, to] = stretch.base;
  if (!stretch.isDisputed || from < to || !isInList(base, from)) return [stretch];
  const [first, second] = [
    recordNames(sides.earlier, stretch.earlier),
    recordNames(sides.later, stretch.later),
  ];
  if (!first || !second || first.some((name) => second.includes(name))) return [stretch];
  return (['earlier', 'later'] as const).map((changedBy) => ({ ...stretch, changedBy, isDisputed: false }));
}

/** `counts` gives the number for each place at which both sides have changed a list's count. */
function assemble(
  base: Tokens,
  sides: Sides,
  stretches: readonly Stretch[],
  counts: ReadonlyMap<number, number>,
): { tokens: Tokens; recounted: number[] } {
  const tokens = new Tokens(base.length);
  const recounted: number[] = [];
  for (const stretch of stretches) {
    if (stretch.changedBy === 'both' && isCount(base, stretch)) {
      recounted.push(tokens.length);
      tokens.push(CODE.int, counts.get(tokens.length) ?? UNCOUNTED);
    } else {
      tokens.append(sides[winnerOf(stretch)].tokens, ...stretch[winnerOf(stretch)]);
    }
  }
  return { tokens, recounted };
}

/** When each side adds a record to one list, neither's count is right. */
function withCounts(
  path: string,
  base: Tokens,
  sides: Sides,
  stretches: readonly Stretch[],
): Tokens | undefined {
  const { tokens, recounted } = assemble(base, sides, stretches, new Map());
  if (recounted.length === 0) return tokens;
  const counts = new Map(
    checkTokens(path, tokens)
      .filter(({ code }) => code === 'wrong-count')
      .map(({ token, mend }) => [token, Number(mend?.insert)]),
  );
  return recounted.every((token) => counts.has(token))
    ? assemble(base, sides, stretches, counts).tokens
    : undefined;
}

function describe(path: string, base: Tokens, sides: Sides, disputed: readonly Stretch[]): Dispute[] {
  if (disputed.length === 0) return [];
  const starts = new Int32Array(base.length + 1);
  const places = new TextPlaces(printTokens(path, base, starts));
  const spelled = ({ tokens }: Keyed, [from, to]: Range): string =>
    quote(
      range(from, to - 1).map((index) => spell(tokens, index)),
      ' ',
    );
  return disputed.map((stretch) => ({
    where: `line ${places.at(itemAt(starts, Math.max(0, Math.min(stretch.base[0], base.length - 1)))).line}`,
    index: stretch.base[0],
    earlier: spelled(sides.earlier, stretch.earlier),
    later: spelled(sides.later, stretch.later),
  }));
}

export const mergeTokens: Merge = (path, baseBytes, earlier, later) => {
  const read = (bytes: Uint8Array): Keyed => keyed(requireIntact(readTokens(path, bytes)).tokens);
  const model = requireIntact(readTokens(path, baseBytes));
  const [base, sides] = [keyed(model.tokens), { earlier: read(earlier), later: read(later) }];
  const isRigid = RIGID.includes(extensionOf(path));
  if (isRigid && Object.values(sides).some(({ keys }) => keys.length !== base.keys.length)) return undefined;

  const sideOf = (other: Keyed): Side => ({
    items: other.keys,
    hunks: isRigid ? hunksByPosition(base.keys, other.keys) : recordHunks(base, other),
  });
  const stretches = stretchesOf(base.keys.length, sideOf(sides.earlier), sideOf(sides.later)).flatMap(
    (stretch) => withAdditionsApart(base.tokens, sides, stretch),
  );
  const tokens = withCounts(path, base.tokens, sides, stretches);
  if (!tokens) return undefined;

  // A merge must not stop a game that runs with either version alone.
  const errorsIn = (some: Tokens): number =>
    checkTokens(path, some).filter(({ severity }) => severity === 'error').length;
  const errors = errorsIn(tokens);
  if (errors > 0 && Object.values(sides).every((side) => errors > errorsIn(side.tokens))) return undefined;
  const disputed = stretches.filter((stretch) => stretch.isDisputed && !isCount(base.tokens, stretch));
  return { bytes: writeLike(tokens, model), disputes: describe(path, base.tokens, sides, disputed) };
};
