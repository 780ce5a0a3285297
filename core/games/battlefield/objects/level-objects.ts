// The objects that a level places, each with its collision shape, as plain data.
import { positionOf } from '../../../geometry/matrix';
import type { Box, Vector } from '../../../geometry/vector';
import { distinct, itemAt } from '../../../lists';
import { foldCase } from '../../../paths';
import { asWarning, note, type Problem, uniqueProblems, valueOrProblems, warning } from '../../../problem';
import { boundsOf } from '../../../scene/geometry';
import { plural } from '../../../units';
import { formatList } from '../checks/mesh-problem';
import type { Level } from '../level/level';
import type { Statement } from '../level/scripts';
import type { MapName } from '../level/settings';
import { type Placement, placementsIn } from './placements';
import { moveSolid, type Solid, type Solids, solidsOf } from './shapes';
import { Templates } from './templates';

const OBJECT_LISTS = ['StaticObjects.con', 'Overgrowth/OvergrowthCollision.con'];

export interface LevelObjects {
  readonly placed: readonly Placement[];
  /** By the template's name, with its letter case folded. A template that cannot be found or read has no entry. */
  readonly solids: ReadonlyMap<string, Solids>;
  readonly problems: readonly Problem[];
}

export const NO_OBJECTS: LevelObjects = { placed: [], solids: new Map(), problems: [] };

/** The absence of a template's script is reported as that of its objects. */
const runsTemplate = ({ words: [path = ''] }: Statement): boolean =>
  /(?:^|[\\/])objects[\\/]|\.tweak$/i.test(path);

function missingArchives(level: Level): Problem[] {
  const missing = level.mounts
    .archives()
    .filter(({ path, at }) => path === undefined && /^\W*objects/i.test(at));
  const [first] = missing;
  if (!first) return [];
  const names = formatList(missing.map(({ statement }) => statement.words[0] ?? ''));
  const message = `${plural(missing.length, 'archive of objects is', 'archives of objects are')} missing: ${names}.`;
  const { file, line } = first.statement;
  return [
    note({
      code: 'missing-archive',
      file,
      line,
      message,
      remedy: 'Install them, or name the folder of the game that has them.',
    }),
  ];
}

export function loadObjects(level: Level): LevelObjects {
  const templates = new Templates(level.files, level.mounts);
  const lists = OBJECT_LISTS.map((name) => level.mounts.script(level.find(name), runsTemplate));
  for (const statements of lists) templates.define(statements);
  const read = lists.map(placementsIn);
  const placed = read.flatMap((list) => list.placed);
  const problems = read.flatMap((list) => list.problems);

  const solids = new Map<string, Solids>();
  const names = distinct(placed.map(({ template }) => foldCase(template)));
  for (const name of names) {
    const { value, problems: damage } = valueOrProblems(() => {
      const template = templates.template(name);
      return template && solidsOf(level, templates, template);
    });
    if (value) solids.set(name, value.solids);
    problems.push(...(value?.notes ?? []), ...damage.map(asWarning));
  }
  if (solids.size < names.length) problems.push(...missingArchives(level));
  const ofScripts = [...level.problems.map(asWarning), ...level.mounts.missingScripts];
  return { placed, solids, problems: uniqueProblems([...problems, ...ofScripts]) };
}

export const solidsFor = ({ solids }: LevelObjects, { template }: Placement): Solids | undefined =>
  solids.get(foldCase(template));

/** An object's triangles in the world. */
export function solidOf(objects: LevelObjects, object: Placement, map: MapName): Solid | undefined {
  const solids = solidsFor(objects, object);
  return solids && moveSolid(solids[map], object.matrix);
}

export const missingAmong = (objects: LevelObjects): Placement[] =>
  objects.placed.filter((object) => !solidsFor(objects, object));

/** The objects that are missing, by template, the commonest first. */
const missingGroupsOf = (objects: LevelObjects): Placement[][] =>
  [...Map.groupBy(missingAmong(objects), ({ template }) => foldCase(template)).values()].sort(
    (a, b) => b.length - a.length,
  );

export const missingTemplatesOf = (objects: LevelObjects): string[] =>
  missingGroupsOf(objects).map((group) => itemAt(group, 0).template);

/** The box round an object, in the game's axes. An object without a shape is a point. */
export function boxOfObject(objects: LevelObjects, object: Placement, map: MapName): Box {
  const [solid, position] = [solidOf(objects, object, map), positionOf(object.matrix)];
  return (solid && boundsOf([solid])) ?? { min: position, max: position };
}

/** One warning for each template that is missing, with the places of its objects. */
export function missingObjectProblems(
  objects: LevelObjects,
): { template: string; problem: Problem; places: Vector[] }[] {
  return missingGroupsOf(objects).map((group) => {
    const { template, file, line } = itemAt(group, 0);
    const message = `${template} is placed ${group.length === 1 ? 'once' : plural(group.length, 'time')}, but cannot be found or read, so bots would walk into it.`;
    const remedy = 'Name the folder of the game or mod that has it, or draw a no-go outline round it.';
    return {
      template,
      problem: warning({ code: 'missing-object', file, line, message, remedy }),
      places: group.map(({ matrix }) => positionOf(matrix)),
    };
  });
}

/** One warning for all the objects that are missing, if any is. */
export function summarizeMissing(objects: LevelObjects, remedy: string): Problem[] {
  const missing = missingAmong(objects);
  const names = missingTemplatesOf(objects);
  const message = `${plural(missing.length, 'object')} of ${plural(names.length, 'template')} cannot be found or read: ${formatList(names)}.`;
  return missing
    .slice(0, 1)
    .map(({ file, line }) => warning({ code: 'missing-objects', file, line, message, remedy }));
}

const rounded = (point: Vector): number[] => point.map((value) => Number(value.toFixed(4)));

/** What `navmesh objects --json` prints. */
export function describeObjects(objects: LevelObjects, map: MapName) {
  const { placed } = objects;
  const found = placed.filter((object) => solidsFor(objects, object));

  return {
    placed: placed.length,
    found: found.length,
    missing: missingTemplatesOf(objects).sort(),
    objects: found.map((object) => {
      const { min, max } = boxOfObject(objects, object, map);
      const triangles = (solidsFor(objects, object)?.[map].indices.length ?? 0) / 3;
      return {
        template: object.template,
        position: rounded(positionOf(object.matrix)),
        triangles,
        min: rounded(min),
        max: rounded(max),
      };
    }),
  };
}
