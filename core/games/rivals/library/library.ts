// The library's summary of each replay, and the grouping of replays into sets.
import { compareText } from '../../../paths';
import { isError, type Problem } from '../../../problem';
import { stageTitle } from '../replay/match';
import { MATCH_TYPES } from '../replay/game-data';
import { characterTitle } from '../replay/player';
import { checkReplay, type Replay, winnersOf } from '../replay/replay';
import { FRAME_RATE } from '../replay/time';

export interface PlayerSummary {
  readonly slot: number;
  readonly human: boolean;
  readonly name: string;
  readonly tag: string;
  readonly character: string;
  readonly won?: true;
}

export interface Summary {
  /** The replay's path on disk. */
  readonly path: string;
  readonly title: string;
  readonly description: string;
  readonly starred: boolean;
  readonly version: string;
  readonly versionRaw: string;
  readonly date: string;
  readonly stage: string;
  readonly lengthFrames: number;
  readonly type: string;
  readonly players: readonly PlayerSummary[];
  /** Set if only a part of the replay can be read. */
  readonly damage?: Problem;
}

export interface ReplayIndex {
  readonly replays: readonly Summary[];
  /** A warning for each file that cannot be read at all. */
  readonly problems: readonly Problem[];
}

export function summaryOf(replay: Replay): Summary {
  const { title, description, starred, version, versionRaw, date, lengthFrames, matchType } = replay.match;
  const winners = winnersOf(replay);
  const players = replay.players.map((player): PlayerSummary => {
    const { human, name, tag } = player.facts;
    const character = characterTitle(player.facts);
    return { slot: player.slot, human, name, tag, character, ...(winners.includes(player) && { won: true }) };
  });
  return {
    path: replay.name,
    title,
    description,
    starred,
    version,
    versionRaw,
    date,
    stage: stageTitle(replay.match),
    lengthFrames: lengthFrames ?? 0,
    type: MATCH_TYPES[matchType ?? -1] ?? '',
    players,
    damage: checkReplay(replay).find(isError),
  };
}

export const matchupOf = ({ players }: Summary): string =>
  players.map(({ name, human }) => (human ? name : 'CPU')).join(' v ');
export const charactersOf = ({ players }: Summary): string =>
  players.map(({ character }) => character).join(' v ');

export const byDate = (a: Summary, b: Summary): number =>
  compareText(a.date, b.date) || compareText(a.path, b.path);

/** The longest break within a set, which is enough to pick characters and a stage. */
const MAX_BREAK_MS = 5 * 60_000;

/** A set is a run of games between the same people with short breaks. Sets and their games are sorted by time. */
export function setsOf(replays: readonly Summary[]): Summary[][] {
  const sets: Summary[][] = [];
  const open = new Map<string, { games: Summary[]; ended: number }>();
  for (const replay of replays.toSorted(byDate)) {
    const people = JSON.stringify(replay.players.flatMap(({ human, name }) => (human ? name : [])).sort());
    const ended = Date.parse(`${replay.date}Z`);
    const latest = open.get(people);
    const started = ended - (1000 * replay.lengthFrames) / FRAME_RATE;
    const games = latest && started - latest.ended <= MAX_BREAK_MS ? latest.games : [];
    if (games.push(replay) === 1) sets.push(games);
    open.set(people, { games, ended });
  }
  return sets;
}

/** A score such as `2–1`, in the order of the first game's players. It is empty if no file records a winner. */
export function scoreOf(games: readonly Summary[]): string {
  const wins = (games[0]?.players ?? []).map(
    ({ name }) =>
      games.filter(({ players }) => players.some((player) => player.won && player.name === name)).length,
  );
  return wins.some(Boolean) ? wins.join('–') : '';
}

/** What replays can be sorted into folders by. */
export type BatchKey = 'version' | 'stage';
