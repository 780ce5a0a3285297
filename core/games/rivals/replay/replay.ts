// A replay of the first Rivals of Aether. See docs/formats/rivals-replay.md.
import { LIMITS } from '../../../limits';
import { error, type Problem, refuse, warning } from '../../../problem';
import { decodeText, encodeText, type TextFile } from '../../../text/text';
import { formatSize } from '../../../units';
import type { FieldLine } from './fields';
import { type Inputs, readInputs } from './inputs';
import { HEADER_LENGTHS, type KoLog, type Match, readHeader, readKoLog, readMatch } from './match';
import { type PlayerLine, readPlayer, type WorkshopItem, workshopItemIn } from './player';
import { COUNTDOWN } from './time';

export const SLOTS = [1, 2, 3, 4] as const;

export interface Player extends PlayerLine {
  readonly slot: number;
  /** Among the file's lines, from 0. */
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
  /** Why the slots could not all be read. */
  readonly damage?: Problem;
}

export const startsLikeReplay = (text: string): boolean => /^[01]\d{20}[^\n]*\n[01][-\d]{16,} *\n/.test(text);

function refuseForeign(file: string, why: string): never {
  const remedy = 'Replays of Rivals of Aether II are of another format, which Brickyard does not read.';
  refuse({
    code: 'not-a-replay',
    file,
    message: `This is not a replay of the first Rivals of Aether: ${why}.`,
    remedy,
  });
}

export function assertReplaySize(name: string, size: number): void {
  if (size > LIMITS.replayBytes) refuseForeign(name, `it is over ${formatSize(LIMITS.replayBytes)}`);
}

const isPlayerLine = (line: string | undefined): boolean => /^[H1-9]/.test(line ?? '');

/** Gives all that a damaged file has. Only one that does not even start as a replay is refused. */
export function readReplay(name: string, bytes: Uint8Array): Replay {
  assertReplaySize(name, bytes.length);
  const file = decodeText(bytes);
  if (!/^[01]\d{20}/.test(file.text))
    refuseForeign(name, bytes.length === 0 ? 'it is empty' : 'it does not start with a version and a date');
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
    const text = lines[line];
    if (text?.trimEnd() === '0') {
      emptySlots.push(slot);
    } else if (text === undefined || !isPlayerLine(text)) {
      return { ...read, koLog: null, damage: missingSlot(name, lines, line, slot) };
    } else {
      const player = readPlayer(text, workshopItems(3), context);
      // An editor may have dropped a CPU's empty line, but no line of inputs has a space where a name ends.
      const isDropped = !player.facts.human && /^(?:0$|H|\d+,|.*? {4})/.test(lines[at] ?? '');
      players.push({
        ...player,
        slot,
        line,
        inputLine: at,
        inputs: readInputs(isDropped ? '' : (lines[at++] ?? '')),
      });
    }
  }
  return { ...read, koLog: readKoLog(lines[at]) };
}

function missingSlot(file: string, lines: readonly string[], index: number, slot: number): Problem {
  const isCut = lines.slice(index).every((line) => line === '');
  const message = isCut
    ? `The file ends before slot ${slot} of 4, so it is cut short.`
    : `This line should be slot ${slot}: a player, or 0. Nothing after it is read.`;
  const remedy = 'What comes before is shown. Copy the replay again if you can.';
  return error({
    code: isCut ? 'cut-short' : 'bad-slot',
    file,
    line: Math.min(index + 1, lines.length),
    message,
    remedy,
  });
}

/** Every other line, and every line end, keeps its bytes. */
export function withLines({ file, lines }: Replay, changes: ReadonlyMap<number, string>): Uint8Array {
  const encoding = file.encoding === 'ascii' ? 'utf-8' : file.encoding;
  return encodeText({
    ...file,
    encoding,
    text: lines.map((line, index) => changes.get(index) ?? line).join('\n'),
  });
}

export const humansIn = ({ players }: Replay): Player[] => players.filter(({ facts }) => facts.human);

export const lastInputOf = ({ players }: Replay): number =>
  Math.max(0, ...players.map(({ inputs }) => inputs.lastFrame));

/** The last frame of its timeline. */
export const endOf = (replay: Replay): number =>
  Math.min(
    LIMITS.replayFrames,
    Math.max(
      (replay.match.lengthFrames ?? 0) + COUNTDOWN,
      lastInputOf(replay),
      replay.koLog?.totalFrames ?? 0,
    ),
  );

/** Only a KO log tells, and only if all but one player or team ran out of stocks. */
export function winnersOf({ match, players, koLog }: Replay): Player[] {
  const { stocks, teams } = match;
  if (!koLog || !stocks) return [];
  const left = players.filter(({ slot }) => koLog.kos.filter((ko) => ko.slot === slot).length < stocks);
  const sideOf = ({ facts, slot }: Player): unknown => (teams ? facts.team : slot);
  const sides = new Set(left.map(sideOf));
  return sides.size === 1 && left.length < players.length
    ? players.filter((player) => sides.has(sideOf(player)))
    : [];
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
  if (!damage && !HEADER_LENGTHS.some((length) => length === header.length))
    warn(
      'unknown-layout',
      0,
      `The header has ${header.length} characters, and known ones have ${HEADER_LENGTHS.join(' or ')}.`,
    );
  if (match.stage === null && !match.workshopStage && match.stageId !== null)
    warn('unknown-id', 1, `Stage ${match.stageId} is not one that Brickyard knows.`);

  for (const { slot, line, inputLine, facts, fields, layout, isKnown, inputs } of players) {
    if (!isKnown) {
      const read = layout ? 'Nothing after the colours is' : 'Only the name, tag and inputs are';
      warn(
        'unknown-layout',
        line,
        `Player ${slot}'s line has ${fields.length} characters, as in no known version. ${read} read.`,
      );
    } else if (!facts.colorCodeValid) {
      warn(
        'colour-checksum',
        line,
        `The colour code of player ${slot} fails its checksum.`,
        'Set any of its colours to renew that.',
      );
    }
    if (facts.character === null && facts.characterId !== null && !facts.workshop?.character)
      warn('unknown-id', line, `Character ${facts.characterId} is not one that Brickyard knows.`);
    for (const { code, offset, message, isDamage } of inputs.oddities) {
      const place = { file: name, line: inputLine + 1, column: offset + 1 };
      const remedy = isDamage
        ? `They are read up to frame ${inputs.lastFrame}. Copy the replay again if you can.`
        : 'The game may not play it.';
      problems.push(
        (isDamage ? error : warning)({ code, ...place, message: `Player ${slot}: ${message}`, remedy }),
      );
    }
  }
  return damage ? [...problems, damage] : problems;
}
