// Rock Raiders games for tests: the corpus's, and made-up ones.
import fs from 'node:fs';
import { join } from 'node:path';
import { readAll, fromBytes } from '../../core/binary/byte-source';
import { contentOf } from '../../core/archive/content';
import { RaidersGame } from '../../core/games/raiders/game';
import { writeLayer } from '../../core/games/raiders/map';
import { USUAL_EVENT_TABLE } from '../../core/games/raiders/mission/event-table';
import { loadMission } from '../../core/games/raiders/mission/mission';
import { writeProgram } from '../../core/games/raiders/nerp/bytecode';
import { LAYERS } from '../../core/games/raiders/terrain/grid';
import { wad } from '../../core/games/raiders/wad';
import { ancestorsOf } from '../../core/paths';
import { filesOf } from '../../core/source/tree-files';
import { bytesOf } from './archives';
import { corpusJson, corpusPath } from './corpus';
import { ROOT } from './folders';
import { compiled } from './scripts';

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

/** What each character of a sketch stands for: terrain and predug. */
const SKETCH = {
  '#': [1, 0],
  H: [2, 0],
  L: [3, 0],
  d: [4, 0],
  C: [10, 0],
  O: [8, 0],
  R: [11, 0],
  '.': [5, 1],
  '?': [5, 2],
  '~': [9, 1],
  '^': [6, 1],
};

/** The smallest level of the specification: 8 crystals in seams, and a goal of 5. */
export const MINE = [
  '############',
  '############',
  '##dddCddd###',
  '##ddddddd###',
  '##dd...dd###',
  '##dd...dd###',
  '##dd...dd###',
  '##ddddddd###',
  '##dddCddd###',
  '############',
  '############',
  '############',
];

export const MINE_FOLDER = 'Data/Levels/Mine';

export const objectList = (objects: (string | number)[][]) =>
  `Lego* {\r\n${objects
    .map(
      ([type, x, y, heading = 0, more = ''], index) =>
        `\tObject${index + 1} {\r\n\t\ttype\t${type} ; a remark\r\n\t\txPos\t${x + 1.5}\r\n\t\tyPos\t${y + 1.5}\r\n\t\theading\t${heading}\r\n${more && `\t\t${more}\r\n`}\t}\r\n`,
    )
    .join('')}}\r\n`;

export const BASE = [
  ['TVCamera', 5, 5],
  ['Toolstation', 5, 5],
];

/**
 * A made-up game with one level, Mine, and the demo's types. `cells` gives values by layer, as [x, y, value].
 * `keys` change its block, and undefined removes one. `files` are by their names in its folder.
 */
export function mineGame({
  sketch = MINE,
  cells = {},
  objects = BASE,
  keys = {},
  files = {},
  script = 'GetCrystalsCurrentlyStored > 4 ? SetLevelCompleted',
} = {}): Contents {
  const layer = (valueOf) => sketch.map((row) => [...row].map(valueOf));
  const layers = {
    surface: layer(() => 8),
    terrain: layer((mark) => SKETCH[mark][0]),
    predug: layer((mark) => SKETCH[mark][1]),
  };
  for (const [id, values] of Object.entries(cells))
    for (const [x, y, value] of values) (layers[id] ??= layer(() => 0))[y][x] = value;
  const block = {
    FullName: 'My_Mine',
    BlockSize: 40,
    DigDepth: 40,
    RoughLevel: 6,
    TextureSet: 'Textures::Rock',
    RockFallStyle: 'Rock',
    EmergeCreature: 'RockMonster',
    ...Object.fromEntries(
      Object.keys(layers).map((id) => [LAYERS[id].key, `Levels\\Mine\\${LAYERS[id].prefix}.map`]),
    ),
    OListFile: 'Levels\\Mine\\Mine.ol',
    PTLFile: 'Levels\\Mine\\Mine.ptl',
    NERPFile: 'Levels\\Mine\\Mine.npl',
    ObjectiveText: 'Levels\\Mine\\Objective.txt',
    ...keys,
  };
  const lines = Object.entries(block).flatMap(([key, value]) =>
    value === undefined ? [] : `\t\t\t${key}\t${value}\r\n`,
  );
  const [types] = fs
    .readFileSync(join(ROOT, 'resources/demo/Data/Lego.cfg'), 'latin1')
    .split('\r\n\tLevels {');
  const own = {
    ...Object.fromEntries(
      Object.entries(layers).map(([id, rows]) => [
        `${LAYERS[id].prefix}.map`,
        writeLayer({ width: rows[0].length, height: rows.length, cells: Uint16Array.from(rows.flat()) }),
      ]),
    ),
    'Mine.ol': objectList(objects),
    'Mine.ptl': USUAL_EVENT_TABLE,
    'Mine.nrn': script,
    'Mine.npl': writeProgram(compiled(script).program),
    'Objective.txt': '[Mine]\r\nObjective: Dig.\r\n',
    ...files,
  };
  return new Map([
    [
      'Data/Lego.cfg',
      bytesOf(
        `${types.replace('ClayPit', 'Mine')}\r\n\tLevels {\r\n\t\tMine {\r\n${lines.join('')}\t\t}\r\n\t}\r\n}\r\n`,
      ),
    ],
    ...Object.entries(own).flatMap(([name, content]) =>
      content === undefined ? [] : [[`${MINE_FOLDER}/${name}`, bytesOf(content)]],
    ),
  ]);
}

export function mineIn(contents: Contents) {
  const game = gameIn(contents);
  return loadMission(game, game.levels()[0]);
}

export const withEdit = (contents: Contents, { files }): Contents => new Map([...contents, ...files]);
