// The header, the rules and the KO log. See sections 3, 4 and 7 of docs/formats/rivals-replay.md.
import { range } from '../../../lists';
import { type Field, FieldLine } from './fields';
import { STAGES } from './game-data';
import type { WorkshopItem } from './player';

export const HEADER = {
  starred: [0, 1],
  version: [1, 6],
  ended: [7, 14],
  title: [21, 32],
  description: [53, 140],
  length: [196, 6],
  matchType: [202, 1],
} as const satisfies Record<string, Field>;

/** The header's length in layout A, and in layouts B and C. */
export const HEADER_LENGTHS = [203, 213] as const;
export const hasKnownLength = (header: FieldLine): boolean => HEADER_LENGTHS.some((n) => n === header.length);

export interface Match {
  readonly starred: boolean;
  readonly versionRaw: string;
  readonly version: string;
  /** When the match ended, without a time zone. */
  readonly date: string;
  readonly title: string;
  readonly description: string;
  /** The length leaves out the countdown. */
  readonly lengthFrames: number | null;
  readonly matchType: number | null;
  readonly aether: boolean;
  readonly stageId: number | null;
  readonly stage: string | null;
  /** 0 is unlimited. */
  readonly stocks: number | null;
  /** -1 is unlimited. */
  readonly timerMinutes: number | null;
  /** Twice what the game shows. */
  readonly knockback: number | null;
  readonly teams: boolean;
  readonly teamAttack: boolean;
  readonly showScores: boolean;
  readonly turbo?: boolean;
  readonly workshopStage: WorkshopItem | null;
}

export const readHeader = (line: string, isUtf8: boolean): FieldLine =>
  FieldLine.read(line, isUtf8, (fields) =>
    /^\d{10}$/.test(fields.raw([193, 10])) ? 1 + Number(hasKnownLength(fields)) : 0,
  );

function versionOf(raw: string): string {
  const parts = (raw.startsWith('0') ? /(..)(..)(..)/ : /(.)(.)(..)(..)/).exec(raw) ?? [];
  return parts.slice(1).map(Number).join('.');
}

/** The date of an anonymised replay, as the header's `HHMMSSDDMMYYYY`. */
export const NO_DATE = '00000001012000';

const isoDate = (ended: string): string => ended.replace(/(..)(..)(..)(..)(..)(....)/, '$6-$5-$4T$1:$2:$3');
const NO_ISO_DATE = isoDate(NO_DATE);

export const hasDate = ({ date }: Match): boolean =>
  date !== NO_ISO_DATE && !Number.isNaN(Date.parse(`${date}Z`));

export function readMatch(header: FieldLine, rulesLine: string, workshopStage?: WorkshopItem): Match {
  const rules = FieldLine.read(rulesLine, false, () => 0);
  const [versionRaw, stageId] = [header.raw(HEADER.version), rules.number([1, 2])];
  return {
    starred: header.flag(0),
    versionRaw,
    version: versionOf(versionRaw),
    date: isoDate(header.raw(HEADER.ended)),
    title: header.text(HEADER.title),
    description: header.text(HEADER.description),
    lengthFrames: header.number(HEADER.length),
    matchType: header.number(HEADER.matchType),
    aether: rules.flag(0),
    stageId,
    stage: workshopStage ? null : (STAGES[stageId ?? 0] ?? null),
    stocks: rules.number([3, 2]),
    timerMinutes: rules.number([5, 2]),
    knockback: rules.number([7, 1]),
    teams: rules.flag(8),
    teamAttack: rules.flag(9),
    showScores: rules.flag(10),
    ...(rules.length >= 27 && { turbo: rules.flag(11) }),
    workshopStage: workshopStage ?? null,
  };
}

export const stageTitle = ({ stage, stageId, workshopStage }: Match): string =>
  stage ?? (workshopStage ? `Workshop ${workshopStage.id}` : `Stage ${stageId ?? 'unknown'}`);

export interface KoLog {
  readonly totalFrames: number;
  readonly kos: readonly {
    readonly characterId: number | null;
    readonly slot: number;
    readonly frame: number;
  }[];
}

/** Gives null for a line that holds neither triples nor pairs. */
export function readKoLog(line: string | undefined): KoLog | null {
  if (line === undefined || !/^(?:\d{1,7},)+\d{0,7}$/.test(line)) return null;
  const [totalFrames = 0, ...values] = line.split(',').filter(Boolean).map(Number);
  for (const size of [3, 2]) {
    const kos = range(1, values.length / size).map((count) => {
      const entry = values.slice(size * (count - 1), size * count);
      const [frame = 0, slot = 0, characterId = null] = entry.reverse();
      return { characterId, slot, frame };
    });
    if (values.length % size === 0 && kos.every(({ slot }) => slot >= size - 2 && slot <= 4))
      return { totalFrames, kos };
  }
  return null;
}
