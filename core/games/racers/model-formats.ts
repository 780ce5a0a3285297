// The token files that make up models, scenes and cars: what `info` and `check` add for each.
import type { ByteSource } from '../../binary/byte-source';
import { type Facts, type FileContext, type Format } from '../../formats/format';
import type { Part, Read } from '../../formats/loader';
import { subtract } from '../../geometry/vector';
import { distinct } from '../../lists';
import { extensionOf, parentOf } from '../../paths';
import { ignoreRefusal, isError, type Problem, uniqueProblems, valueOrProblems } from '../../problem';
import { boundsOf } from '../../scene/geometry';
import { NO_BONE } from '../../scene/scene';
import { hexDigits } from '../../units';
import { readWhole } from '../../whole-file';
import { readCarList } from './models/cars';
import { type ModelFolder, modelFolderAt } from './models/checks/folder';
import { checkCarList, checkMaterials, checkMaterialTracks } from './models/checks/list-checks';
import { checkAnimation, checkModel, checkTree } from './models/checks/model-checks';
import { withoutLoadedTextures } from './models/checks/names';
import { checkWorld } from './models/checks/world-checks';
import { readAdb } from './models/files/adb';
import { readBdb } from './models/files/bdb';
import { geometriesOf, type Model, readGdb } from './models/files/gdb';
import { readMab } from './models/files/mab';
import { readMdb } from './models/files/mdb';
import { readSdb } from './models/files/sdb';
import { readSkb } from './models/files/skb';
import { readTdb } from './models/files/tdb';
import { ENTITY_LISTS, readWorld } from './models/files/world';
import { filesEndingIn } from './models/loader';
import type { EntryFile } from './tokens/entries';
import { checkTokenFile, tokenFormat } from './tokens/format';
import { locateInFile, type TokenProblem } from './tokens/problems';
import { roundValue } from './track-formats';

interface Extras<Value> {
  readonly editor?: string;
  readonly describe?: (value: Value) => Facts;
  /** Added to the facts in `info --json`. */
  readonly details?: (value: Value) => object;
  /** Checks the file against its neighbours. */
  readonly check?: (folder: ModelFolder, part: Part<Value>, site: FileContext) => TokenProblem[];
}

/** A mod holds just a part of the game. In a folder that has no lists at all, its names say nothing. */
function isWorthReporting({ files, path, isOneOfMany }: FileContext, { code }: TokenProblem): boolean {
  const list = { 'unknown-material': 'mdb', 'unknown-texture': 'tdb' }[code];
  return isOneOfMany === false || list === undefined || filesEndingIn(files, parentOf(path), list).length > 0;
}

/** They keep the id of token files, which is what `info` has always called them. */
function modelFormat<Value extends EntryFile>(
  extension: string,
  read: Read<Value>,
  extras: Extras<Value> = {},
): Format {
  const { editor = tokenFormat.editor, describe, details, check } = extras;
  // A file with the wrong structure is still described as a token file, and `check` reports what is wrong.
  function factsOf(name: string, source: ByteSource, more?: (value: Value) => object): Facts {
    const value = describe && ignoreRefusal(() => read(name, readWhole(name, source)));
    return { ...tokenFormat.describe(name, source), ...(value && { ...describe(value), ...more?.(value) }) };
  }
  function checkMeaning(name: string, bytes: Uint8Array, site: FileContext | undefined): readonly Problem[] {
    const { value, problems } = valueOrProblems(() => read(name, bytes));
    if (!value || !site || !check) return value?.problems ?? problems;
    const found = check(modelFolderAt(site.files, parentOf(site.path)), { path: site.path, value }, site);
    const once = new Map(found.map((problem) => [`${problem.token} ${problem.message}`, problem]));
    return [
      ...value.problems,
      ...locateInFile(
        name,
        value.file,
        [...once.values()].filter((problem) => isWorthReporting(site, problem)),
      ),
    ];
  }
  return {
    ...tokenFormat,
    editor,
    detect: (name) => extensionOf(name) === extension,
    describe: (name, source) => factsOf(name, source),
    ...(details && { details: (name: string, source: ByteSource) => factsOf(name, source, details) }),
    check(name, source, _progress, site) {
      const bytes = readWhole(name, source);
      const problems = checkTokenFile(name, bytes, site, (all) =>
        site ? withoutLoadedTextures(site.files, site.path, all) : all,
      );
      return problems.some(isError)
        ? problems
        : uniqueProblems([...problems, ...checkMeaning(name, bytes, site)]);
    },
  };
}

function describeModel(model: Model): Facts {
  const { vertexCount, slots, drawn, materials, scale } = model;
  const box = model.hasBones ? undefined : boundsOf([...geometriesOf(model).values()]);
  return {
    vertices: vertexCount,
    triangles: slots.length / 3,
    drawnTriangles: drawn.triangles.length,
    ...(box && { dimensions: subtract(box.max, box.min).map(roundValue) }),
    materials,
    scale,
  };
}

function detailsOfModel(model: Model): object {
  const { vertexKind, commands, drawn, materials } = model;
  const box = boundsOf([...geometriesOf(model).values()]);
  const byMaterial = Map.groupBy(drawn.materials, (entry) => materials[entry] ?? String(entry));
  return {
    bounds: box ? [box.min.map(roundValue), box.max.map(roundValue)] : null,
    ...(vertexKind === undefined ? { materialTableOnly: true } : { vertexKind: hexDigits(vertexKind, 2) }),
    commands: commands.length,
    drawnByMaterial: Object.fromEntries(Array.from(byMaterial, ([name, { length }]) => [name, length])),
    bones: distinct(drawn.bones)
      .filter((bone) => bone !== NO_BONE)
      .sort((a, b) => a - b),
  };
}

export const MODEL_FORMATS: readonly Format[] = [
  modelFormat('gdb', readGdb, {
    editor: 'model',
    describe: describeModel,
    details: detailsOfModel,
    check: (folder, model, { isOneOfMany = false }) => checkModel(folder, model, isOneOfMany),
  }),
  modelFormat('wdb', readWorld, {
    editor: 'model',
    describe({ top, models }) {
      const lists = ['billboards', 'cameras', 'ambientLights', 'directionalLights'] as const;
      return {
        models: models.length,
        ...Object.fromEntries(lists.map((list) => [list, top.records(ENTITY_LISTS[list]).length])),
      };
    },
    check: (folder, world, { isOneOfMany = false }) => checkWorld(folder, world, isOneOfMany),
  }),
  modelFormat('mdb', readMdb, {
    check: (folder, list, { original }) =>
      checkMaterials(folder, list, original && ignoreRefusal(() => readMdb(list.path, original))),
  }),
  modelFormat('tdb', readTdb),
  modelFormat('bdb', readBdb, { check: checkTree }),
  modelFormat('sdb', readSdb, { describe: ({ bones }) => ({ bones: bones.map(({ name }) => name) }) }),
  modelFormat('adb', readAdb, {
    describe: ({ clips }) => ({ clips: clips.map(({ name }) => name) }),
    check: checkAnimation,
  }),
  modelFormat('mab', readMab, { check: checkMaterialTracks }),
  modelFormat('skb', readSkb, { describe: ({ states, start, height }) => ({ states, start, height }) }),
  modelFormat('ddb', readCarList, { editor: 'cars', check: checkCarList }),
  modelFormat('ccb', readCarList, { check: checkCarList }),
  modelFormat('cmb', readCarList),
];
