// Describes a replay for the `info` command and the inspector.
import type { Facts } from '../../formats/format';
import { range } from '../../lists';
import { formatTime, plural } from '../../units';
import type { Inputs } from './replay/inputs';
import { type Match, stageTitle } from './replay/match';
import { MATCH_TYPES } from './replay/game-data';
import { characterTitle } from './replay/player';
import { lastInputOf, type Player, type Replay, winnersOf } from './replay/replay';
import { FRAME_RATE } from './replay/time';

function describeRules({ stocks, timerMinutes, knockback, teams, teamAttack, turbo }: Match): string {
  return [
    stocks ? plural(stocks, 'stock') : stocks === 0 && 'endless stocks',
    timerMinutes !== null && (timerMinutes < 0 ? 'no timer' : `${timerMinutes} min`),
    knockback !== null && knockback !== 2 && `knockback ×${knockback / 2}`,
    teams && (teamAttack ? 'teams, with team attack' : 'teams'),
    turbo && 'turbo',
  ]
    .filter(Boolean)
    .join(', ');
}

export const describePlayer = ({ facts }: Player): string =>
  `${facts.name}${facts.tag && ` [${facts.tag}]`} as ${characterTitle(facts)}${facts.human ? '' : ` (CPU ${facts.cpuLevel ?? ''})`}`;

/** The facts in the inspector's Match panel. */
export function factsOf(replay: Replay): Facts {
  const { match } = replay;
  const winners = winnersOf(replay).map(({ facts }) => facts.name);
  return {
    version: match.version,
    ended: match.date.replace('T', ' '),
    length: match.lengthFrames === null ? '' : formatTime(match.lengthFrames / FRAME_RATE),
    type: MATCH_TYPES[match.matchType ?? -1] ?? '',
    stage: stageTitle(match) + (match.aether ? ' (aether)' : ''),
    rules: describeRules(match),
    winner: winners.join(' and '),
  };
}

export function factsWithPlayers(replay: Replay): Facts {
  const players = replay.players.map((player) => [`player${player.slot}`, describePlayer(player)] as const);
  return { ...factsOf(replay), ...Object.fromEntries(players) };
}

function describeInputs(inputs: Inputs): object {
  const tokens = range(0, inputs.count - 1).flatMap((group) => inputs.tokensOf(group));
  const byLetter = Map.groupBy(tokens, (token) => token.charAt(0));
  const counts = Array.from(byLetter, ([letter, { length }]) => [letter, length] as const);
  return {
    frameGroups: inputs.count,
    events: inputs.tokenCount,
    lastFrame: inputs.count > 0 ? inputs.lastFrame : null,
    eventsByLetter: Object.fromEntries(counts.sort()),
  };
}

/** The output of `info --json`. */
export function detailsOf(replay: Replay): object {
  const { file, match, players, emptySlots, koLog } = replay;
  const [first] = players;
  return {
    layout: first?.layout && players.every(({ isKnown }) => isKnown) ? first.layout.name : 'unknown',
    lineEnd: file.lineEnds[0] === '\n' ? 'LF' : 'CRLF',
    endsWithLineEnd: file.text.endsWith('\n'),
    ...match,
    emptySlots,
    koLog,
    lastFrame: lastInputOf(replay),
    players: players.map(({ slot, facts, inputs }) => ({ slot, ...facts, ...describeInputs(inputs) })),
  };
}
