// The object list, and whether its objects fit the map.
import { nearest } from '../../../closest-name';
import { minBy } from '../../../lists';
import { type ConfigFile, isReadByGame, placeIn } from '../config';
import { addEntries, replaceSpan } from '../config-edits';
import { cellOfObject, isHiddenObject, type Mission } from '../mission/mission';
import {
  objectValue,
  footprintOf,
  freeObjectName,
  isSameName,
  MAX_OBJECTS,
  objectsBlockOf,
  type PlacedObject,
  REQUIRED_OBJECT_KEYS,
  vehicleOf,
} from '../mission/objects';
import { withChanged } from '../mission/object-edits';
import { cellAt, cellsWhere, isLiquid, PATH, positionOf, PREDUG, TERRAIN, withCells } from '../terrain/grid';
import { isStartFloor, START, startOf } from '../terrain/rock';
import { type Code, type Finding, finding, type Fix, fixBy, fixOfCave } from './finding';

interface Details {
  readonly message: string;
  readonly remedy: string;
  readonly fix?: Fix;
  readonly cells?: readonly number[];
}

const titleOf = ({ type, name }: PlacedObject): string => `${type.title} (${name})`;

/** Collects findings in one object list. */
class ObjectChecks {
  readonly findings: Finding[] = [];

  constructor(
    readonly mission: Mission,
    readonly list: ConfigFile,
  ) {}

  report(code: Code, object: PlacedObject | undefined, details: Details): void {
    const cell = object && cellOfObject(this.mission.grid, object);
    const place = placeIn(this.list, (object?.block ?? objectsBlockOf(this.list))?.keyAt ?? 0);
    this.findings.push(finding(code, { ...place, cells: cell === undefined ? [] : [cell], ...details }));
  }

  fixObjects(label: string, change: (objects: readonly PlacedObject[]) => readonly PlacedObject[]): Fix {
    return fixOfCave(this.mission, label, () => ({ objects: change(this.mission.objects) }));
  }

  fixObject(label: string, object: PlacedObject, change: () => Partial<PlacedObject>): Fix {
    return this.fixObjects(label, (all) => all.with(all.indexOf(object), { ...object, ...change() }));
  }

  /** The middle of the dry start floor that is nearest to a place. Undefined if there is none. */
  floorNear(place: { x: number; y: number }): { x: number; y: number } | undefined {
    const { grid } = this.mission;
    const floor = cellsWhere(
      grid,
      (cell) => isStartFloor(startOf(grid), cell) && !isLiquid(grid.terrain[cell]),
    );
    const middles = floor
      .map((cell) => positionOf(grid, cell))
      .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    return minBy(middles, ({ x, y }) => Math.hypot(x - place.x, y - place.y));
  }

  /** A fix that adds an object near the others. */
  fixByAdding(label: string, typeName: string): Fix | undefined {
    const { objects, grid, types } = this.mission;
    const place = this.floorNear(objects[0] ?? { x: grid.width / 2, y: grid.height / 2 });
    const added = place && {
      name: freeObjectName(objects),
      type: types.named(typeName),
      ...place,
      heading: 0,
    };
    return added && this.fixObjects(label, (all) => [...all, added]);
  }
}

function checkEntries(checks: ObjectChecks): void {
  const { mission, list } = checks;
  const { objects, types } = mission;
  const root = objectsBlockOf(list);
  if (root && !isReadByGame(root)) {
    checks.report('object-count', undefined, {
      message: `The top block is called ${root.key}, so the game finds no object in it and fails to load the level.`,
      remedy: 'Call it Lego*.',
      fix: fixBy(mission, 'Call it Lego*', (writer) =>
        writer.editText(list, (text) => replaceSpan(text, root.keyAt, root.keyAt + root.key.length, 'Lego*')),
      ),
    });
  }
  if (objects.length === 0 || objects.length > MAX_OBJECTS)
    checks.report('object-count', objects[MAX_OBJECTS], {
      message: `The list has ${objects.length} objects, and the game needs from 1 to ${MAX_OBJECTS}.`,
      remedy: objects.length === 0 ? 'Place a camera and a Tool Store.' : 'Remove some.',
    });
  for (const object of objects) {
    const { block, name, type } = object;
    const missing = REQUIRED_OBJECT_KEYS.filter(
      (key) => block && objectValue(list, block, key) === undefined,
    );
    const addHeading = (text: string): string => addEntries(text, [name], [['heading', '0']]);
    if (missing.length > 0)
      checks.report('object-key-missing', object, {
        message: `${name} has no ${missing.join(' and no ')}, so the level fails to load.`,
        remedy: `Every object needs ${REQUIRED_OBJECT_KEYS.join(', ')}.`,
        fix:
          missing.join() === 'heading'
            ? fixBy(mission, 'Add a heading', (writer) => writer.editText(list, addHeading))
            : checks.fixObjects('Delete it', (all) => all.filter((other) => other !== object)),
      });
    if (type.isKnown || missing.includes('type')) continue;
    const squeezed = (title: string): string => title.replaceAll(' ', '');
    const meantName = nearest(
      type.name,
      types.offered.flatMap((each) => [each.name, squeezed(each.title)]),
    );
    const meant = types.offered.find((each) => [each.name, squeezed(each.title)].includes(meantName ?? ''));
    checks.report('object-type-unknown', object, {
      message: `${name} has the type ${type.name}, which the config lacks, so the level fails to load.`,
      remedy: meant ? `Did you mean ${meant.name}?` : 'Add the type to the config, or delete the object.',
      fix: meant && checks.fixObject(`Use ${meant.name}`, object, () => ({ type: meant })),
    });
  }
}

function checkNames(checks: ObjectChecks): void {
  const { mission, list } = checks;
  const { objects } = mission;
  for (const object of objects) {
    const { name, driving, block } = object;
    const rename = (text: string): string =>
      block ? replaceSpan(text, block.keyAt, block.keyAt + name.length, freeObjectName(objects)) : text;
    if (objects.findLast((other) => isSameName(other.name, name)) !== object)
      checks.report('object-name-shared', object, {
        message: `A later object is called ${name} too, so the game makes this one a copy of that.`,
        remedy: 'Give it a name of its own.',
        fix: fixBy(mission, 'Rename it', (writer) => writer.editText(list, rename)),
      });
    if (driving !== undefined && !vehicleOf(objects, object))
      checks.report('no-such-vehicle', object, {
        message: `${titleOf(object)} is to drive ${driving}, which is not a vehicle of this list.`,
        remedy: "Name the vehicle's block.",
        fix: checks.fixObject('Put him on foot', object, () => ({ driving: undefined })),
      });
  }
  const cameras = objects.filter(({ type }) => type.kind === 'camera');
  if (cameras.length === 0)
    checks.report('camera-count', undefined, {
      message: 'There is no camera, so the first view is not set.',
      remedy: 'Place one.',
      fix: checks.fixByAdding('Add a camera', 'TVCamera'),
    });
  else if (cameras.length > 1)
    checks.report('camera-count', cameras[0], {
      message: `There are ${cameras.length} cameras, and only the last gives the first view.`,
      remedy: 'Delete the others.',
      fix: checks.fixObjects('Delete the others', (all) =>
        all.filter((each) => !cameras.slice(0, -1).includes(each)),
      ),
    });
}

function checkPlaces(checks: ObjectChecks): void {
  const { mission } = checks;
  const { grid, objects } = mission;
  const start = startOf(grid);
  const isCavern = (cell: number | undefined): cell is number =>
    isStartFloor(start, cell) || start.states[cell ?? -1] === START.hidden;
  const users = Map.groupBy(objects.flatMap(footprintOf), (place) => cellAt(grid, place));
  const hasFloor = start.states.includes(START.open);
  for (const object of objects) {
    const cell = cellOfObject(grid, object);
    const isInWall = start.states[cell ?? -1] === START.wall;
    if (object.type.kind !== 'camera' && !isCavern(cell))
      checks.report('object-in-rock', object, {
        message: `${titleOf(object)} is ${isInWall ? 'inside a wall, and appears only if that very cell is dug' : 'outside the cells that can be floor, and never appears'}.`,
        remedy: 'Move it on to floor or into a hidden cavern.',
        fix: hasFloor
          ? checks.fixObjects('Move it to the floor', (all) =>
              withChanged(all, object, checks.floorNear(object) ?? {}),
            )
          : undefined,
      });

    const faults = footprintOf(object).flatMap(({ kind, ...place }) => {
      const own = cellAt(grid, place);
      const fault = !isCavern(own)
        ? 'is partly in rock'
        : (grid.terrain[own] === TERRAIN.lava && 'stands in lava') ||
          (grid.terrain[own] === TERRAIN.water && kind !== 'water' && 'stands in water') ||
          (grid.terrain[own] !== TERRAIN.water && kind === 'water' && 'does not face water') ||
          ((users.get(own)?.length ?? 0) > 1 && 'overlaps another building');
      return fault ? { cell: own, kind, fault } : [];
    });
    if (faults.length === 0) continue;
    const kinds = new Map(faults.map((each) => [each.cell ?? -1, each.kind]));
    const canClear = faults.every(
      (each) => start.states[each.cell ?? -1] && !each.fault.startsWith('overlaps'),
    );
    const clear = (own: number) => ({
      predug: start.states[cell ?? -1] === START.hidden ? PREDUG.hidden : PREDUG.open,
      terrain: kinds.get(own) === 'water' ? TERRAIN.water : TERRAIN.soil,
      cryOre: 0,
    });
    checks.report('bad-footprint', object, {
      message: `${titleOf(object)} ${[...new Set(faults.map(({ fault }) => fault))].join(', and ')}.`,
      remedy: 'Move or turn it, or paint the ground under it.',
      cells: faults.flatMap((each) => each.cell ?? []),
      fix: canClear
        ? fixOfCave(mission, 'Clear the ground', () => ({ grid: withCells(grid, kinds.keys(), clear) }))
        : undefined,
    });
  }
}

function checkStart(checks: ObjectChecks): void {
  const { grid, objects, types } = checks.mission;
  const shown = objects.filter((object) => !isHiddenObject(grid, object));
  const hasPath =
    grid.path.some((value, cell) => value === PATH.power && isStartFloor(startOf(grid), cell)) ||
    shown.some(({ type }) => type.shape.some(({ kind }) => kind === 'path'));
  const raider = types.offered.find(({ kind }) => kind === 'raider');
  if (!hasPath && !shown.some(({ type }) => type.kind === 'raider'))
    checks.report('lost-at-once', undefined, {
      message:
        'The open floor has no raider, no power path and no building with a path, so the level is lost at once.',
      remedy: 'Place a Tool Store or a raider on open floor.',
      fix: raider && checks.fixByAdding('Add a raider', raider.name),
    });
  if (!shown.some(({ type }) => type.isStore))
    checks.report('no-tool-store', undefined, {
      message: 'There is no Tool Store on the open floor.',
      remedy: 'The player must build or find one before anything can be stored.',
    });
}

/** Without a predug map, nothing is known of where the objects stand. */
export function checkObjects(mission: Mission, hasGround: boolean): Finding[] {
  if (!mission.objectList) return [];
  const checks = new ObjectChecks(mission, mission.objectList);
  checkEntries(checks);
  // The other checks compare every object with every other.
  if (mission.objects.length > 5 * MAX_OBJECTS) return checks.findings;
  for (const check of hasGround ? [checkNames, checkPlaces, checkStart] : [checkNames]) check(checks);
  return checks.findings;
}
