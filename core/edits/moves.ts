// Which files a step has renamed or moved. A file is known by its first path, kept as its `origin` attachment.
import { distinct } from '../lists';
import { ancestorsOf, foldCase, nameOf } from '../paths';
import { attachmentPath, fileOf, type Moves, type StepChange } from '../source/attachments';
import { type Put, textContent } from '../source/tree';
import { ABSENT, FOLDER, type State } from '../source/working-tree';

/** Returns the first path of a renamed or moved file. */
export type OriginOf = (path: string) => string | undefined;

export const originPut = (path: string, origin: string | undefined): Put => ({
  path: attachmentPath('origin', path),
  node: origin === undefined || origin === path ? undefined : { kind: 'file', content: textContent(origin) },
});

export const originPuts = (moves: Moves, originOf: OriginOf): Put[] =>
  Array.from(moves, ([from, to]) => originPut(to, originOf(from) ?? from));

interface Keyed {
  readonly path: string;
  /** The keys to match by, the more reliable first. */
  readonly keys: readonly [string, string];
}

function pairByKeys(departures: readonly Keyed[], arrivals: readonly Keyed[]): Map<string, string> {
  const moves = new Map<string, string>();
  for (const rank of [0, 1] as const) {
    const taken = new Set(moves.values());
    const unpaired = arrivals.filter(({ path }) => !taken.has(path)).reverse();
    const free = Map.groupBy(unpaired, ({ keys }) => keys[rank]);
    for (const { path, keys } of departures.filter((each) => !moves.has(each.path))) {
      const arrival = free.get(keys[rank])?.pop();
      if (arrival) moves.set(path, arrival.path);
    }
  }
  return moves;
}

/** The source before a step. */
export interface Before {
  readonly originOf: OriginOf;
  exists(path: string): boolean;
  /** Reads a stored origin. */
  textOf(hash: State): string;
}

/** Deleting a renamed file counts as moving it back to its origin, because a revert restores it there. */
export function movesIn(changes: readonly StepChange[], source: Before): Moves {
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const [departures, arrivals]: [Keyed[], Keyed[]] = [[], []];
  for (const path of distinct(changes.map((change) => fileOf(change.path)))) {
    const [file, origin] = [byPath.get(path), byPath.get(attachmentPath('origin', path))];
    const identityAt = (side: 'before' | 'after'): string | undefined => {
      if (file?.[side].state === ABSENT) return undefined;
      if (!origin) return source.originOf(path) ?? path;
      return origin[side].state === ABSENT ? path : source.textOf(origin[side].state);
    };
    const [before, after] = [identityAt('before'), identityAt('after')];
    if (before === after) continue;
    // In a project that was pointed at another install, paths may differ in letter case.
    if (before !== undefined) departures.push({ path, keys: [before, foldCase(before)] });
    if (after !== undefined) arrivals.push({ path, keys: [after, foldCase(after)] });
  }

  const moves = pairByKeys(departures, arrivals);
  const [destinations, claimed] = [new Set(moves.values()), new Set<string>()];
  function claim(origin: string, state: State | undefined): boolean {
    if (state !== ABSENT || byPath.has(origin) || source.exists(origin) || claimed.has(origin)) return false;
    claimed.add(origin);
    return true;
  }
  for (const { path, keys } of departures)
    if (!moves.has(path) && claim(keys[0], byPath.get(path)?.after.state)) moves.set(path, keys[0]);
  for (const { path, keys } of arrivals)
    if (!destinations.has(path) && claim(keys[0], byPath.get(path)?.before.state)) moves.set(keys[0], path);
  return moves;
}

/** Infers moves from changes that have no origins: a deleted file whose content was added elsewhere. */
export function movesByContent(changes: readonly { path: string; before: State; after: State }[]): Moves {
  const keyed = (path: string, state: State): Keyed => ({
    path,
    keys: [`${state} ${foldCase(nameOf(path))}`, state],
  });
  return pairByKeys(
    changes.filter(({ after }) => after === ABSENT).map(({ path, before }) => keyed(path, before)),
    changes.filter(({ before }) => before === ABSENT).map(({ path, after }) => keyed(path, after)),
  );
}

/**
 * A deleted file may have left data, such as notes, at a move's destination. This adds a move of that data to
 * the vacated path, so that nothing is overwritten and the reverse moves put everything back.
 */
function withDisplaced(moves: Moves): Moves {
  const destinations = new Set(moves.values());
  const all = new Map(moves);
  for (const start of moves.keys()) {
    if (destinations.has(start)) continue;
    let end = start;
    for (let next = moves.get(end); next !== undefined; next = moves.get(end)) end = next;
    all.set(end, start);
  }
  return all;
}

/**
 * Maps a path to where its notes and memos move. An archive moves as one file, with everything inside it. The
 * contents of `folders` have their own moves, and a file deleted from one would be restored at its old path.
 */
export function destinationsOf(moves: Moves, folders: ReadonlySet<string>): (path: string) => string {
  const all = withDisplaced(moves);
  const files = withDisplaced(new Map([...moves].filter((ends) => !ends.some((end) => folders.has(end)))));
  return (path) => {
    const top = all.has(path) ? path : (ancestorsOf(path).findLast((each) => files.has(each)) ?? path);
    return (all.get(top) ?? top) + path.slice(top.length);
  };
}

export const foldersIn = (changes: readonly StepChange[]): Set<string> =>
  new Set(
    changes.flatMap(({ path, before, after }) =>
      before.state === FOLDER || after.state === FOLDER ? path : [],
    ),
  );
