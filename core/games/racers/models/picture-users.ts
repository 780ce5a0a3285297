// Which models show a picture.
import type { Files } from '../../../files';
import { joinPath, parentOf } from '../../../paths';
import { readGdb } from './files/gdb';
import { libraryOf } from './library';
import { commonFolderOf, filesEndingIn, ModelLoader, peek } from './loader';
import { openModel } from './scenes/open';
import { contextOf, usersIn } from './uses';

function usersInFolder(files: Files, folder: string, picture: string): string[] {
  const users = usersIn(files, folder);
  const models = filesEndingIn(files, folder, 'gdb').filter((path) => {
    const library = libraryOf(new ModelLoader(files), contextOf(files, path, users).order, folder);
    return peek(files, path, readGdb)?.value.materials.some((name) => {
      const texture = library.findTexture(library.findMaterial(name)?.definition.texture ?? '');
      return texture && library.pictureOf(texture) === picture;
    });
  });
  // Billboards and animated materials belong to a scene, and to no model.
  const scenes = users.flatMap(({ world }) =>
    world && world.value.billboards.length + world.value.names.materialTracks.length > 0 ? world.path : [],
  );
  const showsPicture = (path: string): boolean =>
    openModel(files, { path }).scene.entities.some(({ billboard, parts }) =>
      parts.some(({ material, animation }) =>
        [...(billboard ? [material] : []), ...(animation?.keys.map((key) => key.material) ?? [])].some(
          ({ texture }) => texture?.file === picture,
        ),
      ),
    );
  return [...models, ...scenes.filter(showsPicture)];
}

/** A picture of COMMON may be used by any track's models too. */
export function modelsUsing(files: Files, picture: string): string[] {
  const folder = parentOf(picture);
  const isCommon = commonFolderOf(files, folder) === folder;
  const folders = isCommon
    ? files.list(parentOf(folder)).map((name) => joinPath(parentOf(folder), name))
    : [folder];
  return folders.flatMap((each) => usersInFolder(files, each, picture));
}
