// The start grid, power-up bricks, triggers and hazards.
import { ORIGIN, UP, type Vector, vectorOf } from '../../../geometry/vector';
import { range } from '../../../lists';
import {
  type Entry,
  type EntryFile,
  floats,
  listText,
  readEntries,
  type Splice,
  spliced,
} from '../tokens/entries';
import { keywordsIn } from '../tokens/keywords';
import { spellKeyword } from '../tokens/spelling';

const LIST = 0x27;

export interface Things<T> extends EntryFile {
  readonly all: readonly T[];
}

/** A reader for a file of things, each made from the file's top entry. */
const thingsReader =
  <T>(thingsIn: (top: Entry) => T[]) =>
  (name: string, bytes: Uint8Array): Things<T> => {
    const entries = readEntries(name, bytes);
    return { ...entries, all: thingsIn(entries.top) };
  };

const SPB = { position: 0x28, axes: 0x29 };

export interface Slot {
  readonly entry: Entry;
  readonly slot: number;
  readonly position: Vector;
  readonly forward: Vector;
  readonly up: Vector;
}

export const readSpb = thingsReader((top) =>
  top.records(LIST).map((entry): Slot => ({
    entry,
    slot: entry.numbers[0] ?? 0,
    position: entry.vector(SPB.position) ?? ORIGIN,
    forward: entry.vector(SPB.axes) ?? [1, 0, 0],
    up: entry.vector(SPB.axes, 1) ?? UP,
  })),
);

export const withSlot = ({ file }: Things<Slot>, { entry, position, forward, up }: Slot): Uint8Array =>
  spliced(file, [
    ...entry.setting(SPB.position, 'float', position),
    ...entry.setting(SPB.axes, 'float', [...forward, ...up]),
  ]);

const PWB = { coloured: 0x27, white: 0x2f, position: 0x28, respawn: 0x2e };
const COLOUR_KEYS = { red: 0x2a, yellow: 0x2b, blue: 0x2c, green: 0x2d };
const DEFAULT_RESPAWN_MS = 3000;

export const BRICK_COLOURS = ['red', 'yellow', 'blue', 'green', 'white'] as const;
export type BrickColour = (typeof BRICK_COLOURS)[number];

export interface Brick {
  readonly entry: Entry;
  readonly position: Vector;
  readonly colour: BrickColour;
  /** A white brick has none. */
  readonly respawnMs?: number;
}

const colourOfKey = (keyword: number): BrickColour | undefined =>
  BRICK_COLOURS.find((colour) => colour !== 'white' && COLOUR_KEYS[colour] === keyword);

const colourKeysOf = (entry: Entry): Entry[] => entry.children.filter(({ keyword }) => colourOfKey(keyword));

export const readPwb = thingsReader((top): Brick[] => {
  const positionOf = (entry: Entry): Vector => entry.vector(PWB.position) ?? ORIGIN;
  const coloured = top.records(PWB.coloured).map((entry) => {
    const respawn = entry.number(PWB.respawn) ?? -1;
    const colour = colourOfKey(colourKeysOf(entry).at(-1)?.keyword ?? 0) ?? 'green';
    return {
      entry,
      position: positionOf(entry),
      colour,
      respawnMs: respawn < 0 ? DEFAULT_RESPAWN_MS : respawn,
    };
  });
  return [
    ...coloured,
    ...top
      .records(PWB.white)
      .map((entry) => ({ entry, position: positionOf(entry), colour: 'white' as const })),
  ];
});

const sectionOf = (colour: BrickColour): number => (colour === 'white' ? PWB.white : PWB.coloured);

function adding({ top }: Things<Brick>, position: Vector, colour: BrickColour): Splice[] {
  const [key, section] = [sectionOf(colour), top.child(sectionOf(colour))];
  const colourKey = colour === 'white' ? '' : spellKeyword(COLOUR_KEYS[colour]);
  const record = `${spellKeyword(key)} { ${spellKeyword(PWB.position)} ${floats(position)} ${colourKey} }`;
  return section
    ? [...section.counting(section.children.length + 1), section.appending(record)]
    : [top.appending(listText(key, [record]))];
}

function removing({ top }: Things<Brick>, { entry, colour }: Brick): Splice[] {
  const section = top.child(sectionOf(colour));
  return [...(section?.counting(section.children.length - 1) ?? []), entry.removal];
}

export const withNewBrick = (bricks: Things<Brick>, position: Vector, colour: BrickColour): Uint8Array =>
  spliced(bricks.file, adding(bricks, position, colour));

export const withoutBrick = (bricks: Things<Brick>, brick: Brick): Uint8Array =>
  spliced(bricks.file, removing(bricks, brick));

export const withBrickAt = ({ file }: Things<Brick>, { entry }: Brick, position: Vector): Uint8Array =>
  spliced(file, entry.setting(PWB.position, 'float', position));

/** White bricks are a list of their own, so a brick that becomes white, or stops being so, changes lists. */
export function withBrickColour(bricks: Things<Brick>, brick: Brick, colour: BrickColour): Uint8Array {
  if (colour === brick.colour) return bricks.file.bytes;
  if (colour === 'white' || brick.colour === 'white') {
    return spliced(bricks.file, [...removing(bricks, brick), ...adding(bricks, brick.position, colour)]);
  }
  const [key, insert] = [colourKeysOf(brick.entry).at(-1), spellKeyword(COLOUR_KEYS[colour])];
  return spliced(bricks.file, [key ? { ...key.removal, insert } : brick.entry.appending(insert)]);
}

/** Something that the map shows, and that is edited in its token text. */
export interface Marker {
  readonly title: string;
  readonly position: Vector;
  readonly radius?: number;
  /** Where it shoots to. */
  readonly target?: Vector;
  readonly token: number;
  /** That a car fires by entering it. */
  readonly event?: number;
}

const TRB = { centre: 0x29, radius: 0x2a, event: 0x2b, byShots: 0x2c, entity: 0x2d };

export const readTrb = thingsReader((top) =>
  top.records(LIST).map((entry): Marker => {
    const [event, entity] = [entry.number(TRB.event) ?? 0, entry.string(TRB.entity)];
    const title = ['Trigger', ...(event >= 0 ? [`event ${event}`] : []), ...(entity ? [entity] : [])].join(
      ', ',
    );
    return {
      title,
      position: entry.vector(TRB.centre) ?? ORIGIN,
      radius: entry.number(TRB.radius),
      token: entry.start,
      event: event < 0 || entry.child(TRB.byShots) ? undefined : event,
    };
  }),
);

const TGB = { position: 0x28 };

export const readTgb = thingsReader((top) =>
  top.records(LIST).map((entry): Marker => ({
    title: 'Weapon target',
    position: entry.vector(TGB.position) ?? ORIGIN,
    token: entry.start,
  })),
);

const HZB = {
  launcher: 0x33,
  multiple: 0x3d,
  cannon: 0x40,
  from: 0x37,
  to: 0x38,
  trigger: 0x39,
  radius: 0x3a,
};

/** Only launchers and cannons have places. The other kinds are tied to models, or fixed in the game's code. */
function markersOf(hazard: Entry): Marker[] {
  const name = keywordsIn('.HZB', LIST).get(hazard.keyword) ?? 'hazard';
  const marker = (role: string, position: Vector | undefined, more = {}): Marker[] =>
    position ? [{ title: `Hazard: ${name}${role}`, position, token: hazard.start, ...more }] : [];
  const triggerOf = (launcher: Entry | undefined): Marker[] =>
    marker(', its trigger', launcher?.vector(HZB.trigger), { radius: launcher?.number(HZB.radius) });
  function listed(key: number, role: string): Marker[] {
    const numbers = hazard.child(key)?.numbersInside ?? [];
    return range(0, numbers.length / 4 - 1).flatMap((point) =>
      marker(role, vectorOf(numbers.slice(4 * point))),
    );
  }
  switch (hazard.keyword) {
    case HZB.launcher:
      return [
        ...marker('', hazard.vector(HZB.from), { target: hazard.vector(HZB.to) }),
        ...triggerOf(hazard),
      ];
    case HZB.multiple:
      return [
        ...listed(HZB.from, ', a source'),
        ...listed(HZB.to, ', a target'),
        ...triggerOf(hazard.child(HZB.launcher)),
      ];
    case HZB.cannon:
      return marker('', hazard.vector(HZB.from));
    default:
      return [];
  }
}

export const readHzb = thingsReader((top) => top.records(LIST).flatMap(markersOf));
