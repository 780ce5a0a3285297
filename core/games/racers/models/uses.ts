// Who loads a model, which decides its materials, its skeleton and its visibility tree.
import type { Files } from '../../../files';
import type { Part } from '../../../formats/loader';
import { foldCase, parentOf } from '../../../paths';
import { allPartsIn } from './cars';
import { type Level, readWorld, type World } from './files/world';
import { globalStepsOf, type LoadOrder, loadOrderOf } from './load-order';
import { filesEndingIn, findFile, peek, stemOf } from './loader';

/** Something in a folder that loads lists of textures and materials, and then models. */
export interface User {
  /** Set for a scene, and not for a part of a car. */
  readonly world?: Part<World>;
  readonly path: string;
  readonly order: LoadOrder;
  /** The GDB files that it loads, and how it places them. One that is only stored is not among the levels. */
  readonly models: readonly string[];
  readonly levels: readonly Omit<Level, 'token'>[];
}

export function usersIn(files: Files, folder: string): User[] {
  const worlds = filesEndingIn(files, folder, 'wdb').flatMap((path) => peek(files, path, readWorld) ?? []);
  const parts = allPartsIn(files, folder);
  const global = parts.length > 0 ? globalStepsOf(files, folder) : [];
  return [
    ...worlds.map((world): User => ({
      world,
      path: world.path,
      order: loadOrderOf(files, world),
      models: [...world.value.names.model, ...world.value.names.table],
      levels: world.value.models.flatMap(({ levels }) => levels),
    })),
    ...parts.map((part): User => ({
      path: part.list.path,
      order: { steps: [...global, part.step], isComplete: false },
      models: part.model === undefined ? [] : [part.model],
      levels: [part],
    })),
  ];
}

export interface ModelContext {
  readonly users: readonly User[];
  /** Those of the first user, or else the lists of the model's own name. */
  readonly order: LoadOrder;
  /** The paths of these, if it has them. */
  readonly skeleton?: string;
  readonly animation?: string;
  readonly trees: readonly string[];
}

/** `all` are the users in the model's folder. */
export function contextOf(files: Files, path: string, all = usersIn(files, parentOf(path))): ModelContext {
  const [folder, stem] = [parentOf(path), stemOf(path)];
  const folded = foldCase(stem);
  const isThis = (name: string | undefined): boolean => name !== undefined && foldCase(name) === folded;
  const users = all.filter(({ models }) => models.some(isThis));
  const placed = users.flatMap((user) => user.levels.filter(({ model }) => isThis(model)));
  // Files of its own name stand in for a user that is not here.
  const levels: User['levels'] =
    placed.length > 0 ? placed : [{ skeleton: stem, animation: stem, tree: stem }];
  const jointed = levels.find(({ skeleton }) => skeleton !== undefined);
  return {
    users,
    order: users[0]?.order ?? { steps: [{ folder, textures: [stem], materials: [stem] }], isComplete: false },
    skeleton: findFile(files, folder, jointed?.skeleton, 'SDB'),
    animation: findFile(files, folder, jointed?.animation, 'ADB'),
    trees: [...new Set(levels.flatMap(({ tree }) => findFile(files, folder, tree, 'BDB') ?? []))],
  };
}
