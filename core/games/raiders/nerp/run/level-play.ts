// What the player does on the map, and what the script's getters then read.
import { nearest } from '../../../../closest-name';
import { getOrInsert } from '../../../../lists';
import type { Level } from '../../level';
import type { Cave } from '../../mission/mission';
import {
  cellPositionOf,
  footprintOf,
  freeObjectName,
  isSameName,
  type PlacedObject,
} from '../../mission/objects';
import { buriedIn, looseResourceOf, seamYieldOf } from '../../mission/resources';
import type { Resource } from '../../terrain/encodings';
import {
  cellAt,
  cellsWhere,
  formatPosition,
  isIndestructible,
  isInner,
  isOpen,
  isSlugHole,
  PATH,
  type Position,
  PREDUG,
  withCells,
} from '../../terrain/grid';
import { Excavation, isStartFloor, START } from '../../terrain/rock';
import { INITIAL_STATE } from '../functions';
import { ScriptCrash } from './machine';
import { SLOT, slotOf } from './state';

/** `dig` opens a wall, or collects what lies on a floor. `place` takes a type, and `move` an object's name. */
export type MapAction = { readonly at: Position } & (
  { readonly kind: 'dig' } | { readonly kind: 'place' | 'move'; readonly name: string }
);

/** Values of the world, by slot. */
export type Readings = ReadonlyMap<number, number>;

const RECORD_OBJECTS = 10;
const RESOURCES: readonly Resource[] = ['crystals', 'ore'];
const MONSTERS = /^(rock|ice|lava)monster$/i;
const COUNTS = new Map(Object.keys(INITIAL_STATE).map((key) => [key.toLowerCase(), key]));

function reject(message: string, remedy: string): never {
  throw new ScriptCrash('bad-scenario', message, remedy);
}

export class LevelPlay {
  readonly #rock: Excavation;
  #objects: readonly PlacedObject[];
  /** The objects that have not been found yet. */
  readonly #hidden: Set<PlacedObject>;
  readonly #records: readonly string[];
  /** What has dropped, and waits for a Tool Store. */
  readonly #lying = { crystals: 0, ore: 0 };
  /** The values that only ever grow. */
  readonly #tallies = new Map<number, number>();

  constructor(private readonly level: Level) {
    this.#rock = new Excavation(level.grid);
    this.#objects = level.objects.filter(({ type }) => type.kind !== 'camera');
    this.#hidden = new Set(
      this.#objects.filter((object) => level.hasMap && !this.#isFloor(this.#cellOf(object))),
    );
    this.#records = this.#shown.slice(0, RECORD_OBJECTS).map(({ name }) => name);
    for (const resource of RESOURCES) this.#tally(slotOf(`${resource}.stored`), level.initial[resource]);
  }

  get readings(): Readings {
    const { grid, blockPointers } = this.level;
    const readings = new Map(this.#tallies);
    const add = (slot: number, amount: number): unknown =>
      readings.set(slot, getOrInsert(readings, slot, () => 0) + amount);
    const shown = this.#shown;
    for (const { type } of shown) {
      const key = COUNTS.get(
        MONSTERS.test(type.name) ? 'count.monsters' : `count.${type.name.toLowerCase()}`,
      );
      if (key !== undefined) add(slotOf(key), 1);
    }
    const paths = new Set(
      shown.flatMap(footprintOf).flatMap((cell) => (cell.kind === 'path' ? cellAt(grid, cell) : [])),
    );
    const byCell = Map.groupBy(shown, (object) => this.#cellOf(object));
    for (const [pointer, cells] of blockPointers?.cells ?? []) {
      const objects = cells.flatMap((cell) => byCell.get(cell) ?? []);
      const records = this.#records.flatMap((name, index) =>
        objects.some((each) => each.name === name) ? index + 1 : [],
      );
      const isPath = (cell: number): boolean =>
        paths.has(cell) || (grid.path[cell] === PATH.power && this.#wasFloor(cell));
      add(SLOT.groundCells + pointer, cells.filter((cell) => this.#isFloor(cell)).length);
      add(SLOT.pathCells + pointer, cells.filter(isPath).length);
      add(SLOT.blockObjects + pointer, objects.length);
      add(SLOT.recordObject + pointer, records[0] ?? 0);
      add(SLOT.recordObjectCount + pointer, records.length);
    }
    return readings;
  }

  /** The level as it now is, to be drawn. `opened` are cells that the script has knocked down. */
  caveWith(opened: readonly number[]): Cave {
    const { grid } = this.level;
    const isDown = (cell: number): boolean =>
      this.#rock.isFloor(cell) && this.#rock.start.states[cell] !== START.open;
    const dug = withCells(grid, [...cellsWhere(grid, isDown), ...opened], (cell) =>
      isOpen(grid.predug[cell])
        ? undefined
        : {
            predug: isSlugHole(grid.predug[cell]) ? PREDUG.openHole : PREDUG.open,
            path: this.#rock.start.states[cell] === START.hidden ? PATH.none : PATH.rubble,
            cryOre: 0,
          },
    );
    return { grid: dug, objects: this.#objects };
  }

  /** Throws a `ScriptCrash` for what no player could do. */
  perform(action: MapAction): void {
    const { grid, hasMap } = this.level;
    const [cell, where] = [cellAt(grid, action.at), formatPosition(action.at)];
    if (!hasMap)
      reject(
        `The scenario acts on cell ${where}, and the level has no map here.`,
        'Open the game folder, or keep the maps beside the script.',
      );
    if (cell === undefined || !isInner(grid, action.at))
      reject(`Cell ${where} is on the level's border or beyond it.`, 'Choose a cell further in.');
    if (action.kind === 'dig') this.#dig(cell, where);
    else if (action.kind === 'place') this.#place(action.name, action.at);
    else this.#move(action.name, action.at);
    this.#store();
  }

  get #shown(): PlacedObject[] {
    return this.#objects.filter((object) => !this.#hidden.has(object));
  }

  #cellOf(object: PlacedObject): number {
    return cellAt(this.level.grid, cellPositionOf(object)) ?? -1;
  }

  #wasFloor(cell: number): boolean {
    return !this.level.hasMap || isOpen(this.level.grid.predug[cell]) || isStartFloor(this.#rock.start, cell);
  }

  #isFloor(cell: number): boolean {
    return this.#wasFloor(cell) || this.#rock.isFloor(cell);
  }

  #tally(slot: number, amount: number): void {
    this.#tallies.set(slot, (this.#tallies.get(slot) ?? 0) + amount);
  }

  #dig(cell: number, where: string): void {
    const { grid, wallDrop } = this.level;
    const pointer = (grid.blockPointers[cell] ?? 0) & 0xff;
    if (this.level.blockPointers?.cells.has(pointer)) this.#tally(SLOT.blockClicks + pointer, 1);
    if (this.#isFloor(cell)) {
      this.#collect([cell]);
      return;
    }
    if (isIndestructible(grid.terrain[cell]))
      reject(`Cell ${where} is rock that nothing can dig.`, 'Choose another wall.');
    this.#tally(slotOf('icon.Dig.clicks'), 1);
    const standing = cellsWhere(
      grid,
      (each) => this.#rock.start.states[each] === START.wall && !this.#rock.isFloor(each),
    );
    const opened = this.#rock.dig(cell);
    // A wall that only falls drops what is buried in it too, but a seam must be drilled.
    const down = new Set([cell, ...standing.filter((each) => this.#rock.isFloor(each))]);
    for (const resource of RESOURCES) {
      this.#lying[resource] += seamYieldOf(grid, cell, resource);
      for (const each of down) this.#lying[resource] += buriedIn(grid, each, resource, wallDrop);
    }
    for (const object of this.#hidden) {
      if (!opened.includes(this.#cellOf(object))) continue;
      this.#hidden.delete(object);
      if (object.type.kind === 'raider') this.#tally(slotOf('hiddenObjectsFound'), 1);
    }
    this.#collect(opened);
  }

  #collect(cells: readonly number[]): void {
    this.#objects = this.#objects.filter((object) => {
      const resource = looseResourceOf(object.type.name);
      if (!resource || this.#hidden.has(object) || !cells.includes(this.#cellOf(object))) return true;
      this.#lying[resource]++;
      return false;
    });
  }

  /** Raiders would carry it all to a Tool Store. Here that takes no time. */
  #store(): void {
    if (!this.#shown.some(({ type }) => type.isStore)) return;
    for (const resource of RESOURCES) {
      for (const key of ['pickedUp', 'stored'])
        this.#tally(slotOf(`${resource}.${key}`), this.#lying[resource]);
      this.#lying[resource] = 0;
    }
  }

  #place(name: string, { x, y }: Position): void {
    const { types } = this.level;
    const type = types.find((each) => each.kind !== 'camera' && isSameName(each.name, name));
    if (!type) {
      const meant = nearest(
        name,
        types.map((each) => each.name),
      );
      reject(
        `There is no type ${name} to place.`,
        meant ? `Did you mean ${meant}?` : 'Use a type of the config, such as Pilot.',
      );
    }
    const placed = {
      name: freeObjectName([...this.level.objects, ...this.#objects]),
      type,
      x: x + 0.5,
      y: y + 0.5,
      heading: 0,
    };
    this.#objects = [...this.#objects, placed];
  }

  #move(name: string, { x, y }: Position): void {
    const object = this.#shown.find((each) => isSameName(each.name, name));
    if (!object)
      reject(
        `There is no object ${name} on the floor to move.`,
        'Use the name of its block in the object list.',
      );
    const comesAlong = (each: PlacedObject): boolean =>
      each === object || (!this.#hidden.has(each) && isSameName(each.driving, name));
    this.#objects = this.#objects.map((each) =>
      comesAlong(each) ? { ...each, x: x + 0.5, y: y + 0.5 } : each,
    );
  }
}
