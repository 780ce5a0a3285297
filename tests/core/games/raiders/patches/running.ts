import { fromBytes } from '../../../../../core/binary/byte-source';
import { cafeteriaPatches } from '../../../../../core/games/raiders/patches/format';
import { bytesOf, type Files } from '../../../../support/archives';
import { latin1 } from '../../../../support/mods';

export const UNNAMED = { name: 'unnamed', version: '1.0.0', author: '', description: '' };

export const packed = (files: Files) =>
  Object.entries(files).map(([path, content]) => ({ path, content: fromBytes(bytesOf(content)) }));

/** Gives the game's files afterwards, as Latin-1 text. */
export function runOn(game: Record<string, string>, files) {
  const patch = cafeteriaPatches.read('a.wadp', files, UNNAMED);
  const nameIn = (path: string) =>
    Object.keys(game).find((each) => each.toLowerCase() === path.toLowerCase()) ?? path;
  const read = (path: string) => (nameIn(path) in game ? bytesOf(game[nameIn(path)]) : undefined);
  const result = patch.run({ paths: Object.keys(game), read, earlierVersions: () => [] });
  const changed = result.files.map(({ path, after }) => [nameIn(path), after && latin1(after)]);
  const all = Object.entries({ ...game, ...Object.fromEntries(changed) });
  return {
    patch,
    files: Object.fromEntries(all.filter(([, text]) => text !== undefined)) as Record<string, string>,
    notes: [...patch.notes, ...result.notes],
  };
}
