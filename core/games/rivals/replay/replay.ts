// A replay of the first Rivals of Aether. See docs/formats/rivals-replay.md.
import { LIMITS } from '../../../limits';
import { error, type Problem, refuse, warning } from '../../../problem';
import { decodeText, encodeText, type TextFile } from '../../../text/text';
import { formatSize } from '../../../units';
import type { FieldLine } from './fields';
import { type Inputs, readInputs } from './inputs';
import {
  hasKnownLength,
  HEADER_LENGTHS,
  type KoLog,
  type Match,
  readHeader,
  readKoLog,
  readMatch,
} from './match';
import { type PlayerLine, readPlayer, type WorkshopItem, workshopItemIn } from './player';
import { COUNTDOWN, type Span } from './time';

export const SLOTS = [1, 2, 3, 4] as const;

export interface Player extends PlayerLine {
  readonly slot: number;
  /** The indexes of the player's two lines in the file, from 0. */
  readonly line: number;
  readonly inputLine: number;
  readonly inputs: Inputs;
}

export interface Replay {
  readonly name: string;
  readonly file: TextFile;
  readonly lines: readonly string[];
  readonly header: FieldLine;
  readonly match: Match;
  readonly players: readonly Player[];
  readonly emptySlots: readonly number[];
  readonly koLog: KoLog | null;
  /** Set if some slots could not be read. */
  readonly damage?: Problem;
}

export const startsLikeReplay = (text: string): boolean => /^[01]\d{20}[^\n]*\n[01][-\d]{16,} *\n/.test(text);

function refuseNonReplay(file: string, why: string): never {
  const message = `This is not a replay of the first Rivals of Aether: ${why}.`;
  const remedy = 'Replays of Rivals of Aether II use another format, which Brickyard does not read.';
  refuse({ code: 'not-a-replay', file, message, remedy });
}

export function assertReplaySize(name: string, size: number): void {
  if (size > LIMITS.replayBytes) refuseNonReplay(name, `it is over ${formatSize(LIMITS.replayBytes)}`);
}

/** Reads as much of a damaged file as it can. A file is refused only if it does not start like a replay. */
export function readReplay(name: string, bytes: Uint8Array): Replay {
  assertReplaySize(name, bytes.length);
  const file = decodeText(bytes);
  if (!/^[01]\d{20}/.test(file.text))
    refuseNonReplay(name, bytes.length === 0 ? 'it is empty' : 'it does not start with a version and a date');
  const lines = file.text.split('\n');
  const isUtf8 = file.encoding !== 'latin-1';
  const header = readHeader(lines[0] ?? '', isUtf8);

  let at = 2;
  function workshopItems(max: number): WorkshopItem[] {
    const items = [];
    for (let item; items.length < max && (item = workshopItemIn(lines[at])); at++) items.push(item);
    return items;
  }
  const match = readMatch(header, lines[1] ?? '', workshopItems(1)[0]);
  const context = { isUtf8, versionRaw: match.versionRaw, hasShortHeader: header.length < HEADER_LENGTHS[1] };
  const [players, emptySlots]: [Player[], number[]] = [[], []];
  const read = { name, file, lines, header, match, players, emptySlots };

  for (const slot of SLOTS) {
    const line = at++;
    const text = lines[line] ?? '';
    if (text.trimEnd() === '0') {
      emptySlots.push(slot);
    } else if (!/^[H1-9]/.test(text)) {
      return { ...read, koLog: null, damage: missingSlot(name, lines, line, slot) };
    } else {
      const player = readPlayer(text, workshopItems(3), context);
      // A text editor may have dropped a CPU's empty input line. Unlike a player line, inputs never have four spaces.
      const isDropped = !player.facts.human && /^(?:0$|H|\d+,|.*? {4})/.test(lines[at] ?? '');
      const inputLine = at;
      const inputs = readInputs(isDropped ? '' : (lines[at++] ?? ''));
      players.push({ ...player, slot, line, inputLine, inputs });
    }
  }
  return { ...read, koLog: readKoLog(lines[at]?.trimEnd()) };
}

function missingSlot(file: string, lines: readonly string[], index: number, slot: number): Problem {
  const isCut = lines.slice(index).every((line) => line === '');
  const message = isCut
    ? `The file ends before slot ${slot} of 4, so it is cut short.`
    : `This line should be slot ${slot}: a player, or 0. Nothing after it is read.`;
  const remedy = 'What comes before is shown. Copy the replay again if you can.';
  const line = Math.min(index + 1, lines.length);
  return error({ code: isCut ? 'cut-short' : 'bad-slot', file, line, message, remedy });
}

/** Replaces lines by index. Every other line, and every line end, keeps its bytes. */
export function withLines({ file, lines }: Replay, changes: ReadonlyMap<number, string>): Uint8Array {
  const encoding = file.encoding === 'ascii' ? 'utf-8' : file.encoding;
  const text = lines.map((line, index) => changes.get(index) ?? line).join('\n');
  return encodeText({ ...file, encoding, text });
}

export const humansIn = ({ players }: Replay): Player[] => players.filter(({ facts }) => facts.human);

export function humanInSlot(replay: Replay, slot: number): Player {
  const player = replay.players.find((each) => each.slot === slot);
  if (player?.facts.human) return player;
  const humans = humansIn(replay).map((each) => each.slot);
  const why = player
    ? 'is a CPU, whose inputs are not stored'
    : replay.emptySlots.includes(slot)
      ? 'is empty'
      : 'cannot be read';
  const remedy = humans.length > 0 ? `Use --slot ${humans.join(' or ')}.` : 'This replay has no inputs.';
  refuse({ code: 'no-inputs', file: replay.name, message: `Slot ${slot} ${why}.`, remedy });
}

export const lastInputOf = ({ players }: Replay): number =>
  Math.max(0, ...players.map(({ inputs }) => inputs.lastFrame));

/** The last frame of the replay's timeline. */
export function endOf(replay: Replay): number {
  const length = (replay.match.lengthFrames ?? 0) + COUNTDOWN;
  return Math.min(LIMITS.replayFrames, Math.max(length, lastInputOf(replay), replay.koLog?.totalFrames ?? 0));
}

/** The frames in which the clock ran, as far as a player's inputs could be read. Rates are taken over these. */
export function playedSpan(replay: Replay, { inputs, inputLine }: Player): Span {
  const isCut =
    inputs.damage !== undefined || (replay.damage !== undefined && inputLine >= replay.lines.length - 1);
  const end = replay.match.lengthFrames ? COUNTDOWN + replay.match.lengthFrames : endOf(replay);
  return { from: COUNTDOWN + 1, to: isCut ? Math.min(end, inputs.lastFrame) : end };
}

/** The winners are known only from a KO log, and only if all but one player or team ran out of stocks. */
export function winnersOf({ match, players, koLog }: Replay): Player[] {
  const { stocks, teams } = match;
  if (!koLog || !stocks) return [];
  const left = players.filter(({ slot }) => koLog.kos.filter((ko) => ko.slot === slot).length < stocks);
  const sideOf = ({ facts, slot }: Player): unknown => (teams ? facts.team : slot);
  const sides = new Set(left.map(sideOf));
  if (sides.size !== 1 || left.length === players.length) return [];
  return players.filter((player) => sides.has(sideOf(player)));
}

export function checkReplay({ name, file, header, match, players, damage }: Replay): Problem[] {
  const problems: Problem[] = [];
  function warn(code: string, line: number, message: string, remedy = 'It is kept as it is.'): void {
    problems.push(warning({ code, file: name, line: line + 1, message, remedy }));
  }
  if (file.bom || file.encoding.startsWith('utf-16'))
    warn(
      'replay-encoding',
      0,
      'An editor has saved this with a byte order mark, or as UTF-16, which the game never does.',
      'If the game does not list it, save it as UTF-8 without one.',
    );
  if (!damage && !hasKnownLength(header)) {
    const known = HEADER_LENGTHS.join(' or ');
    warn('unknown-layout', 0, `The header has ${header.length} characters, and known ones have ${known}.`);
  }
  if (match.stage === null && !match.workshopStage && match.stageId !== null)
    warn('unknown-id', 1, `Stage ${match.stageId} is not one that Brickyard knows.`);

  for (const { slot, line, inputLine, facts, fields, layout, isKnown, inputs } of players) {
    if (!isKnown) {
      const read = layout ? 'Nothing after the colours is' : 'Only the name, tag and inputs are';
      const message = `Player ${slot}'s line has ${fields.length} characters, which matches no known version.`;
      warn('unknown-layout', line, `${message} ${read} read.`);
    } else if (!facts.colorCodeValid) {
      const remedy = 'Set any of its colours to recalculate the checksum.';
      warn('colour-checksum', line, `The colour code of player ${slot} fails its checksum.`, remedy);
    }
    if (facts.character === null && facts.characterId !== null && !facts.workshop?.character)
      warn('unknown-id', line, `Character ${facts.characterId} is not one that Brickyard knows.`);
    for (const { code, offset, message, isDamage } of inputs.problems) {
      const place = { file: name, line: inputLine + 1, column: offset + 1 };
      const problem = isDamage ? error : warning;
      const remedy = isDamage
        ? `The inputs are read up to frame ${inputs.lastFrame}. Copy the replay again if you can.`
        : 'The game may not play it.';
      problems.push(problem({ code, ...place, message: `Player ${slot}: ${message}`, remedy }));
    }
  }
  return damage ? [...problems, damage] : problems;
}
