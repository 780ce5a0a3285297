// Checks a GDB, BDB or ADB against the files that it is loaded with.
import type { Part } from '../../../../formats/loader';
import { nameOf } from '../../../../paths';
import { NO_BONE } from '../../../../scene/scene';
import { errorAt, type TokenProblem, warningAt } from '../../tokens/problems';
import { PELVIS } from '../cars';
import { type Animation, checkClipsAgainstSkeleton } from '../files/adb';
import { checkTreeAgainstModel, readBdb, type VisibilityTree } from '../files/bdb';
import { COMMAND, isBoneCommand } from '../files/draw-commands';
import { GDB, type Model, readGdb } from '../files/gdb';
import { outOfRange } from '../files/rules';
import { readSdb } from '../files/sdb';
import type { Level } from '../files/world';
import { commonFolderOf, isNamed } from '../loader';
import { tokenOfMaterial } from '../scenes/model-entity';
import type { User } from '../uses';
import type { ModelFolder } from './folder';
import { unknownNames } from './names';

type Placed = Omit<Level, 'token'>;

const levelsWith = (
  { users }: ModelFolder,
  key: keyof Placed,
  path: string,
): { user: User; level: Placed }[] =>
  users.flatMap((user) =>
    user.levels.filter((level) => isNamed(path, level[key])).map((level) => ({ user, level })),
  );

/** The problems are at the model's tokens. */
export function checkBones(
  folder: ModelFolder,
  { commands, drawn }: Model,
  level: Placed,
  by: string,
): TokenProblem[] {
  const boneCommands = commands.filter(isBoneCommand);
  if (level.skeleton === undefined) {
    // The game passes over the bone commands of a model that has a visibility tree.
    const [first] = level.tree === undefined ? boneCommands : [];
    const message = `This uses a bone, but ${nameOf(by)} places the model without a skeleton, and the game crashes.`;
    return first
      ? [
          errorAt(
            'no-skeleton',
            first.start,
            message,
            'Remove the bone commands, or place it as a jointed model.',
          ),
        ]
      : [];
  }
  const count = folder.read(level.skeleton, 'SDB', readSdb)?.value.bones.length ?? Infinity;
  const problems = boneCommands.flatMap(({ first, numbers: [bone] }) =>
    bone === undefined ? [] : outOfRange(first, 'bone', bone, count),
  );
  const load = drawn.bones.includes(NO_BONE)
    ? commands.find(({ keyword }) => keyword === COMMAND.load)
    : undefined;
  const message = `These vertices are loaded before any bone is chosen, so they do not follow the skeleton that ${nameOf(by)} gives the model.`;
  return [
    ...problems,
    ...(load ? [warningAt('no-bone', load.start, message, 'Put a k_32 before this load.')] : []),
  ];
}

/** The problems are at the model's tokens. They say where the same is reported of the other file. */
function checkTreeAndTable(
  folder: ModelFolder,
  { path, value: model }: Part<Model>,
  level: Placed,
): TokenProblem[] {
  const [tree, table] = [folder.read(level.tree, 'BDB', readBdb), folder.read(level.table, 'GDB', readGdb)];
  const ofTree = tree ? checkTreeAgainstModel(tree.value, model, nameOf(path)).slice(0, 1) : [];
  const token = model.top.child(GDB.commands)?.start ?? 0;
  return [
    ...ofTree.map((problem) => ({
      ...problem,
      token,
      message: `${nameOf(tree?.path ?? '')} does not fit this model. ${problem.message}`,
    })),
    ...(table ? checkTable(model, table, tokenOfMaterial(model, table.value.materials.length)) : []),
  ];
}

export function checkTable({ drawn }: Model, table: Part<Model>, token: number): TokenProblem[] {
  const [used, { length }] = [
    drawn.materials.reduce((highest, entry) => Math.max(highest, entry), -1),
    table.value.materials,
  ];
  const message = `The model uses material ${used}, but the table ${nameOf(table.path)} that replaces its list has only ${length}, so the game crashes.`;
  return used < length ? [] : [errorAt('short-table', token, message, 'Add materials to the table.')];
}

/** In a check of the whole folder, the tree and the scene report their own side of a mismatch. */
export function checkModel(folder: ModelFolder, model: Part<Model>, isOneOfMany: boolean): TokenProblem[] {
  const { path, value } = model;
  const users = folder.users.filter(({ models }) => models.some((name) => isNamed(path, name)));
  const names = value.materials.map((name, entry) => ({ name, token: tokenOfMaterial(value, entry) }));
  return [
    ...unknownNames('material', names, folder.librariesOf(users)),
    ...levelsWith(folder, 'model', path).flatMap(({ user, level }) => [
      ...checkBones(folder, value, level, user.path),
      ...(isOneOfMany ? [] : checkTreeAndTable(folder, model, level)),
    ]),
  ];
}

export function checkTree(folder: ModelFolder, { path, value }: Part<VisibilityTree>): TokenProblem[] {
  return levelsWith(folder, 'tree', path).flatMap(({ level }) => {
    const model = folder.read(level.model, 'GDB', readGdb);
    return model ? checkTreeAgainstModel(value, model.value, nameOf(model.path)) : [];
  });
}

export function checkAnimation(folder: ModelFolder, { path, value }: Part<Animation>): TokenProblem[] {
  const ofSkeletons = levelsWith(folder, 'animation', path).flatMap(({ level }) => {
    const skeleton = folder.read(level.skeleton, 'SDB', readSdb);
    return skeleton ? checkClipsAgainstSkeleton(value, skeleton.value, nameOf(skeleton.path)) : [];
  });
  const isOfDrivers = isNamed(path, PELVIS.name) && commonFolderOf(folder.files, folder.path) === folder.path;
  if (!isOfDrivers || value.clips.length >= PELVIS.clipCount) return ofSkeletons;
  const message = `Drivers need ${PELVIS.clipCount} clips, and this has ${value.clips.length}. The game uses stray data for the others.`;
  return [...ofSkeletons, errorAt('too-few-clips', value.clips[0]?.start ?? 0, message, 'Add clips.')];
}
