// Whether the game knows each material and texture by the time that a file names it.
import type { Files } from '../../../../files';
import type { Reference } from '../../../../formats/references';
import { resolve } from '../../../../formats/references';
import { extensionOf, parentOf } from '../../../../paths';
import type { TokenProblem } from '../../tokens/problems';
import { Library, unknownName } from '../library';
import type { LoadStep } from '../load-order';
import { isNamed, ModelLoader } from '../loader';
import { usersIn } from '../uses';

export interface NameAt {
  readonly name: string;
  readonly token: number;
}

/** A file may be loaded in several orders, and each must have the names. A certain problem hides a doubtful one. */
export function unknownNames(
  kind: 'material' | 'texture',
  names: readonly NameAt[],
  libraries: readonly Library[],
): TokenProblem[] {
  return names.flatMap(({ name, token }) => {
    const lacking = libraries.filter(
      (library) => !(kind === 'material' ? library.findMaterial(name) : library.findTexture(name)),
    );
    return lacking.length === 0
      ? []
      : unknownName(
          kind,
          token,
          name,
          lacking.some(({ isComplete }) => isComplete),
        );
  });
}

/** Drops the missing pictures of a TDB that the game never opens, since a texture of that name is loaded already. */
export function withoutLoadedTextures<Link extends Reference>(
  files: Files,
  path: string,
  references: readonly Link[],
): Link[] {
  if (extensionOf(path) !== 'tdb' || references.every((reference) => resolve(files, reference)))
    return [...references];
  const libraries = usersIn(files, parentOf(path)).flatMap(({ order: { steps } }) => {
    const own = steps.at(-1);
    const place = own?.textures.findIndex((name) => isNamed(path, name)) ?? -1;
    if (!own || place < 0) return [];
    const before: LoadStep[] = [...steps.slice(0, -1), { ...own, textures: own.textures.slice(0, place) }];
    return new Library(new ModelLoader(files), before);
  });
  const isLoaded = ({ name }: Link): boolean =>
    libraries.length > 0 && libraries.every((library) => library.findTexture(name));
  return references.map((reference) => (isLoaded(reference) ? { ...reference, isNeeded: false } : reference));
}
