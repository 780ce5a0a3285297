// Checks a WDB against the files that it loads, and against the race that loads it.
import type { Part } from '../../../../formats/loader';
import { nameOf } from '../../../../paths';
import { type Entry, readEntries } from '../../tokens/entries';
import { errorAt, type TokenProblem } from '../../tokens/problems';
import { manifestIn } from '../../track/folders';
import { readAdb } from '../files/adb';
import { readGdb } from '../files/gdb';
import { readMab } from '../files/mab';
import { outOfRange } from '../files/rules';
import { readSdb } from '../files/sdb';
import { ENTITY, ENTITY_LISTS, type Level, type Placement, type World } from '../files/world';
import { RACE_SCENES, sceneOfRace } from '../load-order';
import { peek } from '../loader';
import { BILLBOARD, CAMERA, clipIndexOf } from '../scenes/world-scene';
import type { ModelFolder } from './folder';
import { checkBones, checkTable } from './model-checks';
import { unknownNames } from './names';

function checkClip(folder: ModelFolder, entry: Entry, level: Level | undefined): TokenProblem[] {
  const [key, animation] = [entry.child(ENTITY.clip), folder.read(level?.animation, 'ADB', readAdb)];
  if (!key || !animation) return [];
  const names = animation.value.clips.map(({ name }) => name);
  const index = clipIndexOf(key, names);
  if (key.numbers.length > 0 || index >= 0) return outOfRange(key.first, 'clip', index, names.length);
  const message = `${nameOf(animation.path)} has no clip called "${key.name}".`;
  return [errorAt('unknown-clip', key.first, message, `Use one of ${names.join(', ')}.`)];
}

function checkBindings(folder: ModelFolder, { bindings, levels }: Placement): TokenProblem[] {
  return bindings.flatMap(({ token, file, track, entry, level }) => {
    const trackCount = folder.read(file, 'MAB', readMab)?.value.tracks.length ?? Infinity;
    const list = folder.read(levels[level]?.table ?? levels[level]?.model, 'GDB', readGdb);
    return [
      ...outOfRange(token + 1, 'track', track, trackCount),
      ...(levels[level]?.model === undefined
        ? []
        : outOfRange(token + 2, 'material', entry, list?.value.materials.length ?? Infinity)),
    ];
  });
}

/** In a check of the whole folder, each model reports what is wrong with its bones. */
function checkLevel(folder: ModelFolder, path: string, level: Level, isOneOfMany: boolean): TokenProblem[] {
  const table = folder.read(level.table, 'GDB', readGdb);
  const model = table || !isOneOfMany ? folder.read(level.model, 'GDB', readGdb) : undefined;
  if (!model) return [];
  const [ofBones] = isOneOfMany ? [] : checkBones(folder, model.value, level, path);
  return [
    ...(ofBones
      ? [{ ...ofBones, token: level.token, message: `In ${nameOf(model.path)}: ${ofBones.message}` }]
      : []),
    ...(table ? checkTable(model.value, table, level.token) : []),
  ];
}

function checkCamera(folder: ModelFolder, camera: Entry, jointed: readonly Placement[]): TokenProblem[] {
  const key = camera.child(CAMERA.rider);
  if (!key) return [];
  const [rider = 0, bone = 0] = key.numbers;
  const level = jointed[rider]?.levels[0];
  return [
    ...outOfRange(key.first, 'jointed entity', rider, jointed.length, 'jointed entities'),
    ...outOfRange(
      key.first + 1,
      'bone',
      bone,
      folder.read(level?.skeleton, 'SDB', readSdb)?.value.bones.length ?? Infinity,
    ),
    ...checkClip(folder, camera, level),
  ];
}

function checkAsTrack({ files, path: folder }: ModelFolder, { path, value }: Part<World>): TokenProblem[] {
  const manifest = peek(files, manifestIn(files, folder), readEntries);
  const isTrack = manifest && sceneOfRace(files, manifest, RACE_SCENES.track) === path;
  if (!isTrack || value.top.records(ENTITY_LISTS.withTree).length > 0) return [];
  const message = `${nameOf(manifest.path)} uses this as its track, but it has no model with a visibility tree, and the game crashes.`;
  return [errorAt('no-track-model', 0, message, 'Place the road in a k_30 list, with a BDB.')];
}

export function checkWorld(folder: ModelFolder, world: Part<World>, isOneOfMany: boolean): TokenProblem[] {
  const { top, models, billboards } = world.value;
  const jointed = models.filter(({ entry }) => entry.keyword === ENTITY_LISTS.jointed);
  const named = billboards
    .flatMap(({ entry }) => entry.child(BILLBOARD.material) ?? [])
    .map(({ name, first }) => ({ name, token: first }));
  const ofTables = billboards.flatMap(({ entry, levels: [level] }) => {
    const [key, table] = [entry.child(ENTITY.table), folder.read(level?.table, 'GDB', readGdb)];
    return key && table
      ? outOfRange(key.first + 1, 'material', key.numbers[1] ?? 0, table.value.materials.length)
      : [];
  });
  return [
    ...checkAsTrack(folder, world),
    ...models.flatMap(({ levels }) =>
      levels.flatMap((level) => checkLevel(folder, world.path, level, isOneOfMany)),
    ),
    ...jointed.flatMap(({ entry, levels }) => checkClip(folder, entry, levels[0])),
    ...[...models, ...billboards].flatMap((placement) => checkBindings(folder, placement)),
    ...unknownNames(
      'material',
      named,
      folder.librariesOf(folder.users.filter(({ path }) => path === world.path)),
    ),
    ...ofTables,
    ...top.records(ENTITY_LISTS.cameras).flatMap((camera) => checkCamera(folder, camera, jointed)),
  ];
}
