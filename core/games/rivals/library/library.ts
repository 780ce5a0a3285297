// The library's summary of each replay.
import { crc32 } from '../../../binary/crc32';
import { compareText } from '../../../paths';
import { isError, type Problem } from '../../../problem';
import { type Tally, tallyOf } from '../inputs/tally';
import { hasDate, stageTitle } from '../replay/match';
import { MATCH_TYPES } from '../replay/game-data';
import { characterTitle } from '../replay/player';
import { checkReplay, type Replay, winnersOf } from '../replay/replay';
import { FRAMES_PER_MINUTE } from '../replay/time';

export interface PlayerSummary {
  readonly slot: number;
  readonly human: boolean;
  readonly name: string;
  readonly tag: string;
  readonly character: string;
  /** Set only if the match is played in teams. */
  readonly team?: number;
  readonly won?: true;
  /** Every human player has one. */
  readonly tally?: Tally;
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
  /** The date has been anonymised, or is not a date at all. */
  readonly isUndated?: true;
  readonly stage: string;
  readonly lengthFrames: number;
  readonly type: string;
  readonly players: readonly PlayerSummary[];
  /** A checksum of the play itself, which stays the same when a copy is renamed, retitled or anonymised. */
  readonly checksum: number;
  /** Set if only a part of the replay can be read. */
  readonly damage?: Problem;
}

export interface ReplayIndex {
  readonly replays: readonly Summary[];
  /** A warning for each file that cannot be read at all. */
  readonly problems: readonly Problem[];
  /** Changes when any file does. It is empty if a file could not be opened, and so is worth trying again. */
  readonly fingerprint: string;
}

/** An index whose summaries are still JSON, in which form it leaves a worker quickly. */
export type StoredIndex = Omit<ReplayIndex, 'replays'> & { readonly replays: readonly string[] };

export const parseIndex = (stored: StoredIndex): ReplayIndex => ({
  ...stored,
  replays: stored.replays.map((entry) => JSON.parse(entry) as Summary),
});

function checksumOf({ match, players, koLog }: Replay): number {
  const play = players.map(({ slot, facts, inputs }) => [slot, facts.characterId, inputs.text.trimEnd()]);
  return crc32(new TextEncoder().encode([match.stocks, ...play, koLog?.kos.map(({ slot }) => slot)].join()));
}

export function summaryOf(replay: Replay): Summary {
  const { title, description, starred, version, versionRaw, date, lengthFrames, matchType } = replay.match;
  const winners = winnersOf(replay);
  const players = replay.players.map((player): PlayerSummary => {
    const { human, name, tag, team } = player.facts;
    const character = characterTitle(player.facts);
    return {
      slot: player.slot,
      human,
      name,
      tag,
      character,
      ...(replay.match.teams && team !== null && { team }),
      ...(winners.includes(player) && { won: true }),
      ...(human && { tally: tallyOf(replay, player) }),
    };
  });
  return {
    path: replay.name,
    title,
    description,
    starred,
    version,
    versionRaw,
    date,
    ...(!hasDate(replay.match) && { isUndated: true }),
    stage: stageTitle(replay.match),
    lengthFrames: lengthFrames ?? 0,
    type: MATCH_TYPES[matchType ?? -1] ?? '',
    players,
    checksum: checksumOf(replay),
    damage: checkReplay(replay).find(isError),
  };
}

/** A computer player is shown as CPU, whatever the file calls it. */
export const shownName = ({ name, human }: PlayerSummary): string => (human ? name || '(no name)' : 'CPU');

/** Gives undefined for a player with no inputs. */
export const actionsPerMinuteOf = ({ tally }: Pick<PlayerSummary, 'tally'>): number | undefined =>
  tally?.frames ? (tally.actions * FRAMES_PER_MINUTE) / tally.frames : undefined;

export const winnerOf = ({ players }: Summary): string =>
  players
    .filter(({ won }) => won)
    .map(shownName)
    .join(' + ');

/** Team-mates come together, and otherwise the order is that of the slots. */
export const inLineUp = ({ players }: Summary): readonly PlayerSummary[] =>
  players[0]?.team === undefined ? players : [...Map.groupBy(players, ({ team }) => team).values()].flat();

/** Such as `Ann + Bo v Cy + Di`. */
function describeLineUp(replay: Summary, textOf: (player: PlayerSummary) => string): string {
  return inLineUp(replay).reduce((text, player, index, players) => {
    const isTeamMate = player.team !== undefined && player.team === players[index - 1]?.team;
    return text + (index === 0 ? '' : isTeamMate ? ' + ' : ' v ') + textOf(player);
  }, '');
}

export const matchupOf = (replay: Summary): string => describeLineUp(replay, shownName);
export const charactersOf = (replay: Summary): string => describeLineUp(replay, ({ character }) => character);

/** To the minute. */
export const dateText = ({ date }: Summary): string => date.replace('T', ' ').slice(0, -3);

export const byDate = (a: Summary, b: Summary): number =>
  compareText(a.date, b.date) || compareText(a.path, b.path);

/** What replays can be sorted into folders by. */
export type BatchKey = 'version' | 'stage';
