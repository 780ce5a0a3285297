// Rock Raiders games for tests: the corpus's, and made-up ones.
import fs from 'node:fs';
import { join } from 'node:path';
import { readAll, fromBytes } from '../../core/binary/byte-source';
import { contentOf } from '../../core/archive/content';
import { RaidersGame } from '../../core/games/raiders/game';
import { wad } from '../../core/games/raiders/wad';
import { ancestorsOf } from '../../core/paths';
import { filesOf } from '../../core/source/tree-files';
import { corpusJson, corpusPath } from './corpus';

export type Contents = Map<string, Uint8Array>;

/** Each file keeps its array, as in the app, so that readers can remember their results. */
export const filesIn = (contents: Contents) =>
  filesOf(new Set([...contents.keys()].flatMap((path) => [...ancestorsOf(path), path])), (path) =>
    contents.get(path),
  );

export const gameIn = (contents: Contents) => new RaidersGame(filesIn(contents), '');

/** The corpus's game, with the buildings' `.ae` files where its config looks for them. */
export function corpusGame({ hasWad, hasShapes = true }): Contents {
  const root = corpusPath('rock-raiders/game');
  const contents: Contents = new Map();
  for (const path of fs.readdirSync(join(root, 'Data'), { recursive: true })) {
    const file = join(root, 'Data', path);
    if (fs.statSync(file).isFile()) contents.set(`Data/${path.replaceAll('\\', '/')}`, fs.readFileSync(file));
  }
  if (hasWad) {
    const archive = wad.read('LegoRR1.wad', fromBytes(fs.readFileSync(join(root, 'LegoRR1.wad'))));
    for (const file of archive.files)
      contents.set(`LegoRR1.wad/${file.path}`, readAll(contentOf(archive, file)));
  }
  const { footprints } = corpusJson('rock-raiders/levels.expected.json');
  for (const { file } of hasShapes ? Object.values(footprints) : []) {
    const name = /(\w[\w-]*)\.ae$/.exec(file)[1];
    contents.set(`Data/Buildings/${name}/${name}.ae`, fs.readFileSync(corpusPath('rock-raiders', file)));
  }
  return contents;
}
