import { readHead } from '../../binary/byte-source';
import { startsWithText } from '../../binary/latin1';
import { NO_FILES } from '../../files';
import { type Format, isCheckedInBulk, type FileContext } from '../../formats/format';
import type { DescribedPlace, Description, GameCode } from '../../formats/game';
import { MODEL_OBJ_HEADER } from '../../formats/models';
import { textFormat } from '../../formats/text-format';
import { extensionOf, foldCase, isInside, nameOf } from '../../paths';
import { readDds } from '../../pictures/dds';
import type { Problem } from '../../problem';
import { readWhole } from '../../whole-file';
import { checksOf, halfPairProblems, missingMeshes } from './checks/checks';
import type { MeshProblem } from './checks/mesh-problem';
import { areaProblems, flagProblems } from './checks/strategy-checks';
import { compareMeshes } from './compare';
import {
  describeAerialMap,
  describeClusters,
  describeLevel,
  describeMesh,
  describeMods,
  meshFacts,
} from './describe';
import { readAhm } from './files/ahm';
import { collisionFacts, describeCollisionMesh, readCollisionMesh } from './files/collision-mesh';
import { isClusterDump, isMeshDump } from './files/dumps';
import {
  findLevel,
  pairedFileOf,
  levelRootOf,
  GAMEPLAY_FILE,
  HEIGHTDATA_FILE,
  STRATEGY_FILE,
} from './level/folders';
import { type GameLayer, hasBots, Level, readClusters, readMesh } from './level/level';
import { mapNamed } from './level/settings';

const withFileName = (name: string, problems: readonly Problem[]): Problem[] =>
  problems.map((problem) => ({ ...problem, file: name }));

const pairProblems = (name: string, site: FileContext | undefined): Problem[] =>
  site ? withFileName(name, halfPairProblems(site.files, site.path)) : [];

function checkMesh(name: string, bytes: Uint8Array, site: FileContext | undefined): Problem[] {
  const value = readMesh(name, bytes);
  const level = new Level(site?.files ?? NO_FILES, site?.path ?? '');
  const map = mapNamed(nameOf(name)) ?? 'Infantry';
  const clusters = level.clusters(site && pairedFileOf(site.files, site.path));
  const navmesh = { path: name, value, map, settings: level.settings(map), clusters };
  const found = checksOf(level, navmesh).flatMap((check) => check().map(({ problem }) => problem));
  // When a whole folder is checked, each damaged file reports itself, except the heightmap, which has no format.
  const damage = site?.isOneOfMany
    ? level.problems.filter(({ file }) => extensionOf(file) === 'raw')
    : level.problems;
  return [...(value.kind === 'dump' ? [] : pairProblems(name, site)), ...damage, ...found];
}

/** The fields shared by the formats that the navmesh editor opens. `id` is also the extension. */
const editorFormat = (id: string, title: string) => ({
  id,
  title,
  editor: 'navmesh',
  compare: compareMeshes,
  detect: (name: string) => extensionOf(name) === id,
});

const meshFormat = (id: string, title: string): Format => ({
  ...editorFormat(id, title),
  describe: (name, source) => meshFacts(readMesh(name, readWhole(name, source))),
  details: (name, source) => ({
    bytes: source.size,
    ...describeMesh(readMesh(name, readWhole(name, source))),
  }),
  parts(name, bytes) {
    const { mesh } = readMesh(name, bytes);
    return Array.from({ length: mesh.faceCount }, (_, face) => mesh.centre(face).join());
  },
  check(name, source, _progress, site) {
    // A folder may hold any model, so only an OBJ that is named like a navmesh is checked as one.
    const mayBeOtherModel = id === 'obj' && !mapNamed(nameOf(name));
    if (mayBeOtherModel && isCheckedInBulk(site)) return [];
    const bytes = readWhole(name, source);
    if (!mayBeOtherModel || !startsWithText(bytes, MODEL_OBJ_HEADER)) return checkMesh(name, bytes, site);
    // Another game's exported model need only be readable.
    readMesh(name, bytes);
    return [];
  },
});

const clusterFormat = (id: string, title: string): Format => ({
  ...editorFormat(id, title),
  describe: (name, source) => describeClusters(readClusters(name, readWhole(name, source))),
  check(name, source, _progress, site) {
    readClusters(name, readWhole(name, source));
    return pairProblems(name, site);
  },
});

/** A script of a game mode, which is text with checks if the mode has bots. */
const layerScript = (path: string, problemsOf: (layer: GameLayer) => MeshProblem[]): Format => ({
  ...textFormat,
  detect: (name, source) =>
    foldCase(nameOf(name)) === foldCase(nameOf(path)) && textFormat.detect(name, source),
  check(name, _source, _progress, site) {
    if (!site) return [];
    const layers = new Level(site.files, site.path)
      .layers(hasBots)
      .filter(({ folder }) => isInside(site.path, folder));
    return layers
      .flatMap(problemsOf)
      .map(({ problem }) => (problem.file === site.path ? { ...problem, file: name } : problem));
  },
});

const FORMATS: readonly Format[] = [
  layerScript(GAMEPLAY_FILE, flagProblems),
  layerScript(STRATEGY_FILE, areaProblems),
  {
    id: 'collisionmesh',
    title: 'Battlefield 2 collision mesh',
    editor: 'hex',
    detect: (name) => extensionOf(name) === 'collisionmesh',
    describe: (name, source) => collisionFacts(readCollisionMesh(name, readWhole(name, source))),
    details: (name, source) => describeCollisionMesh(readCollisionMesh(name, readWhole(name, source))),
    check(name, source) {
      readCollisionMesh(name, readWhole(name, source));
      return [];
    },
  },
  meshFormat('qtr', 'Battlefield 2 navmesh'),
  meshFormat('qti', 'Battlefield 2 intermediate navmesh'),
  meshFormat('vbf', 'Battlefield 2 navmesh triangles'),
  { ...meshFormat('obj', 'Wavefront OBJ mesh'), isText: true },
  clusterFormat('clb', 'Battlefield 2 cluster graph'),
  clusterFormat('cls', 'Battlefield 2 cluster list'),
  {
    ...editorFormat('ahm', 'Battlefield 2 aerial height map'),
    describe: (name, source) => describeAerialMap(readAhm(name, readWhole(name, source))),
    check(name, source) {
      readAhm(name, readWhole(name, source));
      return [];
    },
  },
  {
    id: 'dds',
    title: 'DDS picture',
    editor: 'hex',
    detect: (name) => extensionOf(name) === 'dds',
    describe(name, source) {
      const { width, height, format, cutTail } = readDds(name, readWhole(name, source));
      return { width, height, pixelFormat: format, ...(cutTail && { cutShort: true }) };
    },
    check(name, source, _progress, site) {
      // A level has thousands of textures, in pixel formats that only the game needs to read.
      if (isCheckedInBulk(site) && !/ingamemap/i.test(name)) return [];
      const { cutTail } = readDds(name, readWhole(name, source));
      return cutTail ? [cutTail] : [];
    },
  },
  {
    ...textFormat,
    id: 'bf2-world',
    title: "A Battlefield 2 level's terrain settings",
    detect: (name) => foldCase(nameOf(name)) === foldCase(HEIGHTDATA_FILE),
    check: (name, _source, _progress, site) =>
      site ? withFileName(name, missingMeshes(new Level(site.files, site.path))) : [],
  },
  {
    ...meshFormat('navmesh-dump', 'Text dump of a navmesh'),
    isText: true,
    hasAnyName: true,
    detect: (_name, source) => isMeshDump(readHead(source, 512)),
  },
  {
    ...textFormat,
    ...clusterFormat('cluster-dump', 'Text dump of clusters'),
    editor: 'text',
    hasAnyName: true,
    detect: (_name, source) => isClusterDump(readHead(source, 512)),
    compare: textFormat.compare,
  },
];

/** Describes a game's or a mod's folder. A level is described only for its folder or its server.zip, not for every path inside it. */
function describe(plain: Description, { files, path, damage }: DescribedPlace): Description {
  const mods = plain.format === 'folder' ? describeMods(files, path) : undefined;
  if (mods) return { ...plain, title: mods.title, facts: { ...plain.facts, ...mods.facts } };
  const server = findLevel(files, path);
  if (server === undefined || ![server, levelRootOf(server)].includes(path)) return plain;
  const level = new Level(files, path);
  const { facts, details } = describeLevel(level);
  return {
    format: plain.format === 'folder' ? 'bf2-level' : plain.format,
    title: 'Battlefield 2 level',
    facts: { ...plain.facts, ...facts },
    details: { ...plain.facts, ...details },
    problems: [...(plain.problems ?? []), ...damage, ...level.problems],
  };
}

export const code: GameCode = { formats: FORMATS, describe };
