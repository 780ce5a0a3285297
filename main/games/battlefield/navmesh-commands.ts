import { basename, dirname, join } from 'node:path';
import { readHead } from '../../../core/binary/byte-source';
import {
  buildIntermediates,
  buildShipped,
  nameFiles,
  untriedNote,
} from '../../../core/games/battlefield/build/build';
import { type ImportOptions, meshToBuild } from '../../../core/games/battlefield/build/import';
import {
  bestSourcesOf,
  meshAsObj,
  recover as recoverMeshes,
} from '../../../core/games/battlefield/build/recovery';
import { halfPairProblems } from '../../../core/games/battlefield/checks/checks';
import { isMeshDump } from '../../../core/games/battlefield/files/dumps';
import { MTL_NAME, writeMtl } from '../../../core/games/battlefield/files/obj';
import { isBattlefieldArchive } from '../../../core/games/battlefield/install';
import { findLevel, pairedFileOf, HEIGHTDATA_FILE } from '../../../core/games/battlefield/level/folders';
import { isClusterName, isMeshName, Level } from '../../../core/games/battlefield/level/level';
import { type MapName, mapNamed, MAPS, unitNamed } from '../../../core/games/battlefield/level/settings';
import { foldCase, nameOf, withoutFolders } from '../../../core/paths';
import { asWarning, type Problem, refuse, refuseAll, warning } from '../../../core/problem';
import { plural } from '../../../core/units';
import type { Report, Tools } from '../../cli/output';
import { canonical, statOf } from '../../disk/stat';
import { DiskFiles } from '../../operations/disk-files';
import { readInput } from '../../operations/input';
import { locate, type Location } from '../../operations/locate';
import { writeFiles } from '../../vault/output-folder';
import { levelChangedBy, refuseNonLevel } from './level-paths';

const isMeshFile = (location: Location, path: string): boolean =>
  location.kind === 'file' &&
  (isMeshName(path) || isClusterName(path) || isMeshDump(readHead(location.source, 512)));

/** Whether an address names a navmesh or a level. Other files do not count, even inside a level. */
function namesMesh(address: string, { reader }: Tools): boolean {
  const [location, files] = [locate(reader, address), new DiskFiles(reader, address)];
  const path = files.pathOf(address);
  if (isMeshFile(location, path) || isBattlefieldArchive(path)) return true;
  const server = findLevel(files, path);
  if (server === undefined) return false;
  return location.kind !== 'file' || server === path || foldCase(nameOf(path)) === foldCase(HEIGHTDATA_FILE);
}

/** The best source for each of a level's `maps`, or the one mesh that the address names. */
function meshesAt(address: string, { reader }: Tools, maps: readonly MapName[] = MAPS) {
  const location = locate(reader, address);
  const files = new DiskFiles(reader, address);
  const path = files.pathOf(address);
  const level = new Level(files, path);
  const isMesh = isMeshFile(location, path);
  const named = isMesh ? level.navmesh(isClusterName(path) ? pairedFileOf(files, path) : path) : undefined;
  const { meshes, damage } = isMesh
    ? { meshes: named ? [named] : [], damage: [] }
    : bestSourcesOf(level, maps);
  const graphs = isMesh
    ? [path].filter(isClusterName)
    : maps.flatMap((map) => level.mapFile(map, 'clb') ?? []);
  const others = [
    ...level.problems.filter(({ file }) => !damage.some((each) => each.file === file)),
    ...graphs.flatMap((graph) => halfPairProblems(files, graph)),
  ];
  // The entries that a damaged archive has lost may be the better sources.
  const errors = [...files.damage, ...damage];
  if (meshes.length > 0)
    return { meshes, problems: files.withRelativePaths([...errors, ...others.map(asWarning)]) };

  refuseAll(files.withRelativePaths([...errors, ...others]));
  const message =
    level.server === undefined
      ? 'This is not a Battlefield 2 level or navmesh.'
      : `This level has no navmesh${maps.length === 1 ? ` for ${maps.join()}` : ''} to recover.`;
  const remedy = 'Name a server.zip that has AIPathFinding in it, its folder, or a .qtr file.';
  refuse({ code: 'no-navmesh', file: address, message, remedy });
}

export async function recover(
  address: string,
  to: string,
  options: Tools & { mirror?: boolean },
): Promise<Report> {
  const { meshes, problems: readProblems } = meshesAt(address, options);
  const { files, notes } = recoverMeshes(meshes, options.mirror);
  const problems = [
    ...readProblems,
    ...new DiskFiles(options.reader, address).withRelativePaths(notes),
    ...(await writeFiles(to, files, options)),
  ];
  const names = files.map(({ path }) => path);
  const text = `Wrote ${names.join(', ')} to ${to}.`;
  return { json: { folder: to, files: names, problems }, text, problems };
}

/** Handles `convert`. For a level, the output's name selects the mesh. The OBJ's materials file is written too. */
export async function convertToObj(address: string, to: string, options: Tools): Promise<Report | undefined> {
  if (!namesMesh(address, options)) return undefined;
  const map = mapNamed(withoutFolders(to));
  const { meshes, problems: readProblems } = meshesAt(address, options, map ? [map] : MAPS);
  const [navmesh, other] = meshes;
  if (!navmesh || other)
    refuse({
      code: 'which-mesh',
      file: address,
      message: 'The level has two meshes.',
      remedy: 'Call the output Infantry.obj or Vehicle.obj.',
    });
  const { bytes, notes } = meshAsObj(address, navmesh.value);
  const materials = statOf(join(dirname(to), MTL_NAME)) ? [] : [{ path: MTL_NAME, bytes: writeMtl() }];
  const files = [{ path: basename(to), bytes }, ...materials];
  const problems = [...readProblems, ...notes, ...(await writeFiles(dirname(to), files, options))];
  const text = `Converted ${address} to ${to}.`;
  return { json: { output: to, size: bytes.length, problems }, text, problems };
}

export interface BuildOptions extends Omit<ImportOptions, 'terrain' | 'target'> {
  readonly map: MapName;
  readonly intermediate?: boolean;
  readonly level?: string;
  readonly units?: readonly string[];
}

/** The level given by `--level`, or else the level that contains the output or the OBJ. */
function levelFor(from: string, to: string, { level: named, reader }: BuildOptions & Tools) {
  const levelAt = (address: string): { level: Level; files: DiskFiles } => {
    const files = new DiskFiles(reader, address);
    return { level: new Level(files, files.pathOf(address)), files };
  };
  const found = levelAt(named ?? to);
  if (found.level.server !== undefined) return found;
  if (named === undefined) return levelAt(from);
  refuseNonLevel(named, found.files);
}

/** A level may define its own units, so an unknown unit is only a warning. */
function unknownUnitWarnings(file: string, { units = [] }: BuildOptions, level: Level): Problem[] {
  const remedy = `The known ones are ${level.units.map(({ name }) => name).join(', ')}.`;
  return units
    .filter((name) => !level.units.includes(unitNamed(name, level.units)))
    .map((name) => `No unit is called "${name}", so it gets a tank's default costs.`)
    .map((message) => warning({ code: 'unknown-unit', file, message, remedy }));
}

const asSkippedFileWarning = (problem: Problem): Problem =>
  asWarning({ ...problem, message: `${problem.message} The mesh is built without this file's data.` });

export async function build(from: string, to: string, options: BuildOptions & Tools): Promise<Report> {
  const { name, bytes } = readInput(options.reader, from);
  const { level, files: around } = levelFor(from, to, options);
  const target = { level, map: options.map };
  const { mesh, notes } = meshToBuild(name, bytes, { ...options, terrain: level.terrain(), target });
  const units =
    options.units?.map((unit) => unitNamed(unit, level.units)) ?? level.settings(options.map).units;
  const built = options.intermediate ? buildIntermediates(name, mesh) : buildShipped(name, mesh, units);
  const files = nameFiles(options.map, built);
  const vaultRoot = levelChangedBy(canonical(to));
  const problems = [
    ...around.withRelativePaths([...around.damage, ...level.problems]).map(asSkippedFileWarning),
    ...notes,
    ...unknownUnitWarnings(from, options, level),
    ...(await writeFiles(to, files, { ...options, vaultRoot })),
    untriedNote(to),
  ];
  const names = files.map(({ path }) => path);
  const text = `Wrote ${names.join(' and ')} to ${to}, with ${plural(mesh.faceCount, 'face')}.`;
  return { json: { folder: to, files: names, faces: mesh.faceCount, problems }, text, problems };
}
