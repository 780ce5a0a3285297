// What `info` and the inspector say of a replay.
import type { Facts } from '../../formats/format';
import { range } from '../../lists';
import { formatTime, plural } from '../../units';
import type { Inputs } from './replay/inputs';
import { type Match, stageTitle } from './replay/match';
import { MATCH_TYPES } from './replay/names';
import { characterTitle } from './replay/player';
import { lastInputOf, type Player, type Replay, winnersOf } from './replay/replay';
import { FRAME_RATE } from './replay/time';

export function rulesInWords({ stocks, timerMinutes, knockback, teams, teamAttack, turbo }: Match): string {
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

export const playerInWords = ({ facts }: Player): string =>
  `${facts.name}${facts.tag && ` [${facts.tag}]`} as ${characterTitle(facts)}${facts.human ? '' : ` (CPU ${facts.cpuLevel ?? ''})`}`;

/** The match card. */
export function factsOf(replay: Replay): Facts {
  const { match } = replay;
  return {
    version: match.version,
    ended: match.date.replace('T', ' '),
    length: match.lengthFrames === null ? '' : formatTime(match.lengthFrames / FRAME_RATE),
    type: MATCH_TYPES[match.matchType ?? -1] ?? '',
    stage: stageTitle(match) + (match.aether ? ' (aether)' : ''),
    rules: rulesInWords(match),
    winner: winnersOf(replay)
      .map(({ facts }) => facts.name)
      .join(' and '),
  };
}

function describeInputs(inputs: Inputs): object {
  const tokens = range(0, inputs.count - 1).flatMap((group) => inputs.tokensOf(group));
  const byLetter = Array.from(
    Map.groupBy(tokens, (token) => token.charAt(0)),
    ([letter, { length }]) => [letter, length] as const,
  );
  return {
    frameGroups: inputs.count,
    events: inputs.tokenCount,
    lastFrame: inputs.count > 0 ? inputs.lastFrame : null,
    eventsByLetter: Object.fromEntries(byLetter.sort()),
  };
}

/** What `info --json` gives. */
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
