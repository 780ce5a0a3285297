// The order in which the game loads lists of textures and materials. Their names are global, so it decides what each means.
import { type Files, findIn } from '../../../files';
import type { Part } from '../../../formats/loader';
import { joinPath, parentOf } from '../../../paths';
import { type EntryFile, readEntries } from '../tokens/entries';
import { manifestIn } from '../track/folders';
import { readWorld, type World } from './files/world';
import { commonFolderOf, findFile, peek } from './loader';

/** The lists that one scene or one part of a car loads: first its textures, then its materials. */
export interface LoadStep {
  readonly folder: string;
  readonly textures: readonly string[];
  readonly materials: readonly string[];
}

export interface LoadOrder {
  readonly steps: readonly LoadStep[];
  /** It is all that the game has loaded by then, so a name that it lacks is fatal. */
  readonly isComplete: boolean;
}

export const TRACK = 0x35;
/** The keys of a RAB's scenes, in the order that a race loads them. */
export const RACE_SCENES = {
  global: 0x40,
  track: 0x2e,
  collision: 0x2b,
  blended: 0x3b,
  local: 0x45,
  backdrop: 0x27,
};

export const stepOf = ({ path, value: { names } }: Part<World>): LoadStep => ({
  folder: parentOf(path),
  textures: names.textures,
  materials: names.materials,
});

export function sceneOfRace(files: Files, manifest: Part<EntryFile>, key: number): string | undefined {
  const own = parentOf(manifest.path);
  const folder = key === RACE_SCENES.global ? commonFolderOf(files, own) : own;
  return folder === undefined
    ? undefined
    : findFile(files, folder, manifest.value.top.child(TRACK)?.string(key), 'WDB');
}

/** What every race has loaded before anything else of COMMON. They all name the same scene, so the first is asked. */
export function globalStepsOf(files: Files, common: string): LoadStep[] {
  if (commonFolderOf(files, common) !== common) return [];
  const tracks = files
    .list(parentOf(common))
    .map((name) => findIn(files, '', joinPath(parentOf(common), `${name}/${name}.RAB`)));
  const manifest = peek(files, tracks.find(Boolean), readEntries);
  const world = peek(files, manifest && sceneOfRace(files, manifest, RACE_SCENES.global), readWorld);
  return world ? [stepOf(world)] : [];
}

/** Ends with the scene's own lists. */
export function loadOrderOf(files: Files, world: Part<World>): LoadOrder {
  const folder = parentOf(world.path);
  const own = stepOf(world);
  const manifest = peek(files, manifestIn(files, folder), readEntries);
  const paths = manifest ? Object.values(RACE_SCENES).map((key) => sceneOfRace(files, manifest, key)) : [];
  const place = paths.indexOf(world.path);
  if (place < 0) {
    const others = globalStepsOf(files, folder).filter(({ textures }) => textures !== own.textures);
    return { steps: [...others, own], isComplete: false };
  }
  const before = paths.slice(0, place).map((path) => peek(files, path, readWorld));
  const steps = [...before.flatMap((each) => (each ? stepOf(each) : [])), own];
  const hasLists = (step: LoadStep): boolean =>
    step.textures.every((name) => findFile(files, step.folder, name, 'TDB')) &&
    step.materials.every((name) => findFile(files, step.folder, name, 'MDB'));
  // The cars are loaded just before the backdrop, and which they are varies.
  const isComplete = place < paths.length - 1 && before.every(Boolean) && steps.every(hasLists);
  return { steps, isComplete };
}
