// A player's line, and the workshop lines after it. See sections 5 and 6 of docs/formats/rivals-replay.md.
import { isValidColourCode } from './colours';
import { type Field, FieldLine } from './fields';
import { characterOf } from './game-data';

export const NAME: Field = [1, 32];
export const TAG: Field = [33, 6];

export interface Layout {
  readonly name: 'A' | 'B' | 'C';
  readonly length: number;
  readonly character: Field;
  /** The offsets of the skins, which are two digits each. */
  readonly skins: readonly number[];
  readonly team: number;
  readonly colours: Field;
  /** The offset of the buddy. The workshop skin flag and the score are at fixed distances after it. */
  readonly buddy?: number;
}

const LAYOUTS: readonly Layout[] = [
  { name: 'A', length: 100, character: [39, 2], skins: [41, 43], team: 45, colours: [50, 50] },
  { name: 'B', length: 135, character: [39, 3], skins: [42, 44], team: 46, colours: [54, 50], buddy: 106 },
  {
    name: 'C',
    length: 169,
    character: [39, 3],
    skins: [42, 44, 46],
    team: 48,
    colours: [56, 50],
    buddy: 108,
  },
];
const FIRST_WORKSHOP_BUDDY = 19;

export interface WorkshopItem {
  readonly id: string;
  readonly major: number;
  readonly minor: number;
}

export function workshopItemIn(line: string | undefined): WorkshopItem | undefined {
  const [, id, major, minor] = /^1(\d+)\$([ \d]{3})([ \d]{3})$/.exec(line?.trimEnd() ?? '') ?? [];
  return id === undefined ? undefined : { id, major: Number(major), minor: Number(minor) };
}

type Workshop = Partial<Record<'character' | 'buddy' | 'skin', WorkshopItem>>;

/** A value is null if the layout is unknown or the line is cut short before it. */
export interface PlayerFacts {
  readonly human: boolean;
  readonly cpuLevel: number | null;
  readonly name: string;
  readonly tag: string;
  readonly characterId: number | null;
  readonly character: string | null;
  readonly skin: number | null;
  readonly skin2: number | null;
  readonly team: number | null;
  readonly colorCode: string;
  readonly colorCodeValid: boolean;
  readonly buddy?: number | null;
  readonly score?: number | null;
  readonly workshop?: Workshop;
}

export interface PlayerLine {
  readonly facts: PlayerFacts;
  readonly fields: FieldLine;
  readonly layout?: Layout;
  /** Whether the line's length identified its layout. If not, nothing after the colours is read. */
  readonly isKnown: boolean;
}

const hasValidColours = (fields: FieldLine, { colours }: Layout): boolean =>
  isValidColourCode(fields.text(colours));

/** Layout A ends in spaces, so a shorter line is one that was trimmed. */
const layoutByLength = ({ length }: FieldLine, mayBeA: boolean): Layout | undefined =>
  LAYOUTS.find((layout) =>
    layout.name === 'A' ? mayBeA && length <= layout.length : length === layout.length,
  );

function fitOf(fields: FieldLine): number {
  const layout = layoutByLength(fields, true);
  if (layout && hasValidColours(fields, layout)) return 3;
  if (LAYOUTS.some((each) => hasValidColours(fields, each))) return 2;
  return /^\d{11}$/.test(fields.raw([39, 11])) ? 1 : 0;
}

function assignItems(items: readonly WorkshopItem[], hasSkin: boolean, isLoneBuddy: boolean): Workshop {
  const skin = hasSkin || items.length > 2 ? items.at(-1) : undefined;
  const others = skin ? items.slice(0, -1) : items;
  const [character, buddy] = others.length === 1 && isLoneBuddy ? [undefined, ...others] : others;
  return { ...(character && { character }), ...(buddy && { buddy }), ...(skin && { skin }) };
}

interface Context {
  readonly isUtf8: boolean;
  readonly versionRaw: string;
  readonly hasShortHeader: boolean;
}

export function readPlayer(line: string, items: readonly WorkshopItem[], context: Context): PlayerLine {
  const fields = FieldLine.read(line, context.isUtf8, fitOf);
  const known = layoutByLength(fields, context.hasShortHeader);
  const layout = known ?? LAYOUTS.find((each) => hasValidColours(fields, each));
  const number = (offset: number | undefined, width: number): number | null =>
    offset === undefined ? null : fields.number([offset, width]);

  const characterId = layout ? fields.number(layout.character) : null;
  const builtIn = characterOf(characterId, context.versionRaw);
  const at = known?.buddy;
  const buddy = number(at, 2);
  const isLoneBuddy = (buddy ?? 0) >= FIRST_WORKSHOP_BUDDY && builtIn !== undefined;
  const workshop = assignItems(items, at !== undefined && fields.flag(at + 2), isLoneBuddy);
  const [team, colorCode] = [number(layout?.team, 1), layout ? fields.text(layout.colours) : ''];
  const facts: PlayerFacts = {
    human: line.startsWith('H'),
    cpuLevel: number(0, 1),
    name: fields.text(NAME),
    tag: fields.text(TAG),
    characterId,
    character: workshop.character ? null : (builtIn?.name ?? null),
    skin: number(layout?.skins[0], 2),
    skin2: number(layout?.skins[1], 2),
    team: team === null || team === 1 ? team : 2,
    colorCode,
    colorCodeValid: isValidColourCode(colorCode),
    ...(at !== undefined && { buddy, score: number(at + 19, 2) }),
    ...((at !== undefined || items.length > 0) && { workshop }),
  };
  return { facts, fields, layout, isKnown: known !== undefined };
}

export const characterTitle = ({ character, characterId, workshop }: PlayerFacts): string =>
  character ??
  (workshop?.character ? `Workshop ${workshop.character.id}` : `Character ${characterId ?? 'unknown'}`);
