import { sameBytes } from '../../binary/byte-source';
import type { Converted, Converter, Target } from '../../formats/conversion';
import { distance } from '../../geometry/vector';
import { itemAt, lastOf } from '../../lists';
import { extensionOf } from '../../paths';
import { ignoreRefusal, isError, type Problem, problemsOf, Refusal, refuseAll, warning } from '../../problem';
import { checkPath } from './checks/path-checks';
import { collisionAsObj, readBvb } from './collision/bvb';
import { readGhb, writeGhb } from './paths/ghost';
import { ghostFromPath, pathFromGhost } from './paths/ghost-paths';
import { type Path, type PathPoint, TICK_MS } from './paths/path';
import { quantize } from './paths/quantize';
import { type PathFile, readRrb, writeRrb } from './paths/rrb';
import { pathAsCsv, pathAsJson, pathFromCsv, pathFromJson } from './paths/tables';
import { courseAround, problemsIn } from './track-formats';

/** Reads a path, and refuses it if the game could not play it. */
export function readPlayable(name: string, bytes: Uint8Array): PathFile {
  const value = readRrb(name, bytes);
  refuseAll(problemsIn(checkPath({ path: name, value }), name).filter(isError));
  return value;
}

/** Adds the file name to any refusal, since `quantize` does not know it. */
function quantizeImport(name: string, { points, loop }: Path): Path {
  try {
    // Rows less than a tick apart cannot each have a node, and giving them one would slow the car.
    const mayShift = ({ duration }: PathPoint): boolean => duration > 0 && duration < TICK_MS;
    const draft = points.map((point, index) => ({
      point,
      mayShift: mayShift(point),
      isLoop: index === loop.index,
    }));
    return quantize(draft).path;
  } catch (thrown) {
    throw new Refusal(problemsOf(thrown).map((problem) => ({ ...problem, file: name })));
  }
}

function closingWarning(file: string, { points, loop }: Path): Problem[] {
  const gap = distance(lastOf(points).position, itemAt(points, loop.index).position);
  const message = `The last node was ${gap.toFixed(1)} units from the loop node, ${loop.index - 1}. The last two seconds are bent to close that.`;
  const remedy = 'To keep the shape, move the last node onto the loop node.';
  return gap < 0.1 ? [] : [warning({ code: 'loop-closed', file, message, remedy })];
}

function importPath(
  name: string,
  bytes: Uint8Array,
  { name: target, like, origin, site }: Target,
): Converted {
  const [extension, model] = [extensionOf(name), ignoreRefusal(() => like && readRrb(target, like))];
  if (extension === 'ghb') {
    const path = pathFromGhost(name, readGhb(name, bytes).ghost, courseAround(origin ?? site).ground);
    return { bytes: writeRrb(path, model), notes: [] };
  }
  const { path, notes } = extension === 'csv' ? pathFromCsv(name, bytes) : pathFromJson(name, bytes);
  if (like && model && sameBytes(pathAsJson(path), pathAsJson(model.path))) return { bytes: like, notes };
  return {
    bytes: writeRrb(quantizeImport(name, path), model),
    notes: [...notes, ...closingWarning(name, path)],
  };
}

export const pathConverter: Converter = {
  export(name, bytes, extension) {
    const { path } = readRrb(name, bytes);
    return { bytes: extension === 'csv' ? pathAsCsv(path) : pathAsJson(path), notes: [] };
  },
  import: importPath,
};

export const ghostConverter: Pick<Converter, 'import'> = {
  import(name, bytes, { name: target, like, origin, site }) {
    const ghost = ghostFromPath(name, readPlayable(name, bytes).path, courseAround(origin ?? site).line);
    const model = ignoreRefusal(() => like && readGhb(target, like));
    return { bytes: writeGhb(name, ghost, model), notes: [] };
  },
};

export const meshConverter: Pick<Converter, 'export'> = {
  export: (name, bytes) => ({ bytes: collisionAsObj(readBvb(name, bytes)), notes: [] }),
};
