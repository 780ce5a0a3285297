// The start grid, power-up bricks, triggers and hazards.
import { ORIGIN, UP, type Vector, vectorOf } from '../../../geometry/vector';
import { range } from '../../../lists';
import {
  type Entry,
  type EntryFile,
  formatFloats,
  formatList,
  readEntries,
  type Splice,
  applySplices,
  writeTokens,
} from '../tokens/entries';
import { keywordsIn } from '../tokens/keywords';
import { formatKeyword } from '../tokens/notation';

const LIST = 0x27;

export interface ObjectFile<T> extends EntryFile {
  readonly all: readonly T[];
}

/** Makes a reader that lists a file's objects from its top entry. */
const objectReader =
  <T>(objectsIn: (top: Entry) => T[]) =>
  (name: string, bytes: Uint8Array): ObjectFile<T> => {
    const entries = readEntries(name, bytes);
    return { ...entries, all: objectsIn(entries.top) };
  };

const SPB = { position: 0x28, axes: 0x29 };

export interface Slot {
  readonly entry: Entry;
  readonly slot: number;
  readonly position: Vector;
  readonly forward: Vector;
  readonly up: Vector;
}

export const readSpb = objectReader((top) =>
  top.records(LIST).map((entry): Slot => ({
    entry,
    slot: entry.numbers[0] ?? 0,
    position: entry.vector(SPB.position) ?? ORIGIN,
    forward: entry.vector(SPB.axes) ?? [1, 0, 0],
    up: entry.vector(SPB.axes, 1) ?? UP,
  })),
);

export const withSlots = ({ file }: ObjectFile<Slot>, slots: readonly Slot[]): Uint8Array =>
  applySplices(
    file,
    slots.flatMap(({ entry, position, forward, up }) => [
      ...entry.setValues(SPB.position, 'float', position),
      ...entry.setValues(SPB.axes, 'float', [...forward, ...up]),
    ]),
  );

export const withSlot = (grid: ObjectFile<Slot>, slot: Slot): Uint8Array => withSlots(grid, [slot]);

const PWB = { coloured: 0x27, white: 0x2f, position: 0x28, respawn: 0x2e };
const COLOUR_KEYS = { red: 0x2a, yellow: 0x2b, blue: 0x2c, green: 0x2d };
const DEFAULT_RESPAWN_MS = 3000;

export const BRICK_COLOURS = ['red', 'yellow', 'blue', 'green', 'white'] as const;
export type BrickColour = (typeof BRICK_COLOURS)[number];

export interface Brick {
  readonly entry: Entry;
  readonly position: Vector;
  readonly colour: BrickColour;
  /** A white brick has no respawn time. */
  readonly respawnMs?: number;
}

const colourOfKey = (keyword: number): BrickColour | undefined =>
  BRICK_COLOURS.find((colour) => colour !== 'white' && COLOUR_KEYS[colour] === keyword);

const colourKeysOf = (entry: Entry): Entry[] => entry.children.filter(({ keyword }) => colourOfKey(keyword));

export const readPwb = objectReader((top): Brick[] => {
  const positionOf = (entry: Entry): Vector => entry.vector(PWB.position) ?? ORIGIN;
  const coloured = top.records(PWB.coloured).map((entry) => {
    const respawn = entry.number(PWB.respawn) ?? -1;
    const colour = colourOfKey(colourKeysOf(entry).at(-1)?.keyword ?? 0) ?? 'green';
    const respawnMs = respawn < 0 ? DEFAULT_RESPAWN_MS : respawn;
    return { entry, position: positionOf(entry), colour, respawnMs };
  });
  const whiteBrick = (entry: Entry): Brick => ({ entry, position: positionOf(entry), colour: 'white' });
  return [...coloured, ...top.records(PWB.white).map(whiteBrick)];
});

const sectionOf = (colour: BrickColour): number => (colour === 'white' ? PWB.white : PWB.coloured);

function formatBrick(position: Vector, colour: BrickColour): string {
  const colourKey = colour === 'white' ? '' : formatKeyword(COLOUR_KEYS[colour]);
  return `${formatKeyword(sectionOf(colour))} { ${formatKeyword(PWB.position)} ${formatFloats(position)} ${colourKey} }`;
}

export function writePwb(bricks: readonly Pick<Brick, 'position' | 'colour'>[]): Uint8Array {
  const [coloured = [], white = []] = [PWB.coloured, PWB.white].map((key) =>
    bricks
      .filter(({ colour }) => sectionOf(colour) === key)
      .map(({ position, colour }) => formatBrick(position, colour)),
  );
  return writeTokens(
    `${formatList(PWB.coloured, coloured)} ${white.length > 0 ? formatList(PWB.white, white) : ''}`,
  );
}

function splicesToAdd({ top }: ObjectFile<Brick>, position: Vector, colour: BrickColour): Splice[] {
  const [key, section] = [sectionOf(colour), top.child(sectionOf(colour))];
  const record = formatBrick(position, colour);
  return section
    ? [...section.setCount(section.children.length + 1), section.append(record)]
    : [top.append(formatList(key, [record]))];
}

function splicesToRemove({ top }: ObjectFile<Brick>, { entry, colour }: Brick): Splice[] {
  const section = top.child(sectionOf(colour));
  return [...(section?.setCount(section.children.length - 1) ?? []), entry.removal];
}

export const withNewBrick = (bricks: ObjectFile<Brick>, position: Vector, colour: BrickColour): Uint8Array =>
  applySplices(bricks.file, splicesToAdd(bricks, position, colour));

export const withoutBrick = (bricks: ObjectFile<Brick>, brick: Brick): Uint8Array =>
  applySplices(bricks.file, splicesToRemove(bricks, brick));

export const withBrickAt = ({ file }: ObjectFile<Brick>, { entry }: Brick, position: Vector): Uint8Array =>
  applySplices(file, entry.setValues(PWB.position, 'float', position));

/** White bricks are a list of their own, so a brick that becomes white, or stops being so, changes lists. */
export function withBrickColour(bricks: ObjectFile<Brick>, brick: Brick, colour: BrickColour): Uint8Array {
  if (colour === brick.colour) return bricks.file.bytes;
  if (colour === 'white' || brick.colour === 'white') {
    return applySplices(bricks.file, [
      ...splicesToRemove(bricks, brick),
      ...splicesToAdd(bricks, brick.position, colour),
    ]);
  }
  const [key, insert] = [colourKeysOf(brick.entry).at(-1), formatKeyword(COLOUR_KEYS[colour])];
  return applySplices(bricks.file, [key ? { ...key.removal, insert } : brick.entry.append(insert)]);
}

/** A trigger, a weapon target, or one point of a hazard. */
export interface Marker {
  readonly title: string;
  readonly position: Vector;
  readonly radius?: number;
  /** The position that a launcher shoots at. */
  readonly target?: Vector;
  readonly token: number;
  /** The event that a car fires by entering the trigger. */
  readonly event?: number;
  /** The collision entity that is live for a car while it is in the trigger. */
  readonly entity?: string;
  readonly setPosition: (to: Vector) => Splice[];
  /** Only a sphere has this. */
  readonly setRadius?: (radius: number) => Splice[];
}

const pointAt = (entry: Entry, key: number) => ({
  position: entry.vector(key) ?? ORIGIN,
  setPosition: (to: Vector) => entry.setValues(key, 'float', to),
});

const sphereAt = (entry: Entry, centreKey: number, radiusKey: number) => ({
  ...pointAt(entry, centreKey),
  radius: entry.number(radiusKey),
  setRadius: (radius: number) => entry.setValues(radiusKey, 'float', [radius]),
});

const TRB = { centre: 0x29, radius: 0x2a, event: 0x2b, byShots: 0x2c, entity: 0x2d };

export const readTrb = objectReader((top) =>
  top.records(LIST).map((entry): Marker => {
    const [event, entity] = [entry.number(TRB.event) ?? 0, entry.string(TRB.entity)];
    return {
      title: `Trigger${event >= 0 ? `, event ${event}` : ''}${entity ? `, ${entity}` : ''}`,
      ...sphereAt(entry, TRB.centre, TRB.radius),
      token: entry.start,
      event: event < 0 || entry.child(TRB.byShots) ? undefined : event,
      entity,
    };
  }),
);

const TGB = { position: 0x28 };

export const readTgb = objectReader((top) =>
  top.records(LIST).map((entry): Marker => ({
    title: 'Weapon target',
    ...pointAt(entry, TGB.position),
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

/** Only launchers and cannons have positions. The other kinds are tied to models, or fixed in the game's code. */
function markersOf(hazard: Entry): Marker[] {
  const name = keywordsIn('.HZB', LIST).get(hazard.keyword) ?? 'hazard';
  const named = (role: string) => ({ title: `Hazard: ${name}${role}`, token: hazard.start });
  function markersOfLauncher(launcher: Entry | undefined): Marker[] {
    if (!launcher) return [];
    const byKey: [number, Marker][] = [
      [HZB.from, { ...named(''), ...pointAt(launcher, HZB.from), target: launcher.vector(HZB.to) }],
      [HZB.trigger, { ...named(', its trigger'), ...sphereAt(launcher, HZB.trigger, HZB.radius) }],
      [HZB.to, { ...named(', its target'), ...pointAt(launcher, HZB.to) }],
    ];
    return byKey.flatMap(([key, marker]) => (launcher.child(key) ? marker : []));
  }
  /** Each point of a list is a position and an event. */
  function markersUnder(key: number, role: string): Marker[] {
    const list = hazard.child(key);
    if (!list) return [];
    const numbers = list.numbersInside;
    return range(0, numbers.length / 4 - 1).map((point) => ({
      ...named(role),
      position: vectorOf(numbers.slice(4 * point)),
      setPosition: (to) => list.replaceValues(list.open + 1 + 4 * point, 'float', to),
    }));
  }
  if (hazard.keyword === HZB.cannon || hazard.keyword === HZB.launcher) return markersOfLauncher(hazard);
  if (hazard.keyword !== HZB.multiple) return [];
  const own = markersOfLauncher(hazard.child(HZB.launcher));
  return [...markersUnder(HZB.from, ', a source'), ...markersUnder(HZB.to, ', a target'), ...own];
}

export const readHzb = objectReader((top) => top.records(LIST).flatMap(markersOf));
