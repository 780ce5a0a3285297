// A set is a run of games between the same people, with short breaks.
import { getOrInsert } from '../../../lists';
import { addTallies, type Tally } from '../inputs/tally';
import { FRAME_RATE } from '../replay/time';
import { originalsOf, withoutCopies } from './duplicates';
import { byDate, inLineUp, type PlayerSummary, shownName, type Summary } from './library';

/** The longest break within a set, which is enough to pick characters and a stage. */
const MAX_BREAK_MS = 5 * 60_000;

/** Sets and their games are sorted by time. A copy follows its original, whatever it has lost. */
export function setsOf(replays: readonly Summary[]): Summary[][] {
  const sets: Summary[][] = [];
  const open = new Map<string, { games: Summary[]; ended: number }>();
  const originals = originalsOf(replays);
  const copies = Map.groupBy(originals.keys(), (copy) => originals.get(copy));
  for (const replay of replays.filter((each) => !originals.has(each)).sort(byDate)) {
    const people = JSON.stringify(replay.players.flatMap(({ human, name }) => (human ? name : [])).sort());
    const ended = Date.parse(`${replay.date}Z`);
    const latest = open.get(people);
    const started = ended - (1000 * replay.lengthFrames) / FRAME_RATE;
    const games = latest && started - latest.ended <= MAX_BREAK_MS ? latest.games : [];
    if (games.push(replay) === 1) sets.push(games);
    games.push(...(copies.get(replay) ?? []));
    open.set(people, { games, ended });
  }
  return sets;
}

/** The games of a set, each once. Most sets have no copy, and many have one game. */
export const gamesOf = (set: readonly Summary[]): readonly Summary[] =>
  set.length > 1 ? withoutCopies(set) : set;

/** How one player did in a set. */
export interface Standing {
  readonly name: string;
  readonly wins: number;
  /** A computer player has none. */
  readonly tally?: Tally;
}

/** In the order of the first game's players. A person may change slots between games, and a CPU keeps its own. */
export function standingsOf(set: readonly Summary[]): Standing[] {
  const appearances = new Map<string, PlayerSummary[]>();
  for (const players of gamesOf(set).map(inLineUp))
    for (const player of players) {
      const hasNamesake = players.some((other) => other !== player && other.name === player.name);
      const key = player.human && !hasNamesake ? `name ${player.name}` : `slot ${player.slot}`;
      getOrInsert(appearances, key, () => []).push(player);
    }
  return Array.from(appearances.values(), (games) => {
    const tallies = games.flatMap(({ tally }) => tally ?? []);
    return {
      name: games.map(shownName)[0] ?? '',
      wins: games.filter(({ won }) => won).length,
      get tally() {
        return tallies.length > 0 ? addTallies(tallies) : undefined;
      },
    };
  });
}

/** A score such as `2–1`. It is empty if no file records a winner. */
export function scoreOf(set: readonly Summary[]): string {
  const wins = standingsOf(set).map((standing) => standing.wins);
  return wins.some(Boolean) ? wins.join('–') : '';
}

/** Whoever won the most games. It is empty if the games with no recorded winner could change that. */
export function winnerOfSet(set: readonly Summary[]): string {
  const standings = standingsOf(set);
  const unknown = gamesOf(set).filter(({ players }) => !players.some(({ won }) => won)).length;
  const most = Math.max(...standings.map(({ wins }) => wins));
  const [leaders, others] = [
    standings.filter(({ wins }) => wins === most),
    standings.filter(({ wins }) => wins < most),
  ];
  const isOneSide = leaders.length === 1 || set.every(({ players }) => players[0]?.team !== undefined);
  const isDecided = others.length > 0 && others.every(({ wins }) => wins + unknown < most);
  return isOneSide && isDecided ? leaders.map(({ name }) => name).join(' + ') : '';
}
