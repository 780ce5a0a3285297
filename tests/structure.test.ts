// The shape of the source. ESLint guards what each layer and each game may import.
import fs from 'node:fs';
import { join, posix } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from './support/folders';

const MOST_FILES_IN_A_FOLDER = 25;

const sources = ['core', 'main', 'preload', 'renderer'].flatMap((top) =>
  fs
    .readdirSync(join(ROOT, top), { recursive: true })
    .map((path) => `${top}/${path.replaceAll('\\', '/')}`)
    .filter((path) => fs.statSync(join(ROOT, path)).isFile()),
);

/** Types and `import()` count too. */
const imports = sources.flatMap((from) =>
  [...fs.readFileSync(join(ROOT, from), 'utf8').matchAll(/(?:from |import\(?) ?'(\.[^']*)'/g)].flatMap(
    ([, name]) => {
      const base = posix.join(posix.dirname(from), name);
      const to = [`${base}.ts`, base, `${base}/index.ts`].find((path) => sources.includes(path));
      return to ? [[from, to]] : [];
    },
  ),
);

function findCircle(edges: string[][]): string[] | undefined {
  const targets = Map.groupBy(edges, ([from]) => from);
  const cleared = new Set();
  function visit(node: string, trail: string[]) {
    if (trail.includes(node)) return [...trail.slice(trail.indexOf(node)), node];
    if (cleared.has(node)) return undefined;
    cleared.add(node);
    return targets
      .get(node)
      ?.values()
      .map(([, to]) => visit(to, [...trail, node]))
      .find(Boolean);
  }
  return targets
    .keys()
    .map((node) => visit(node, []))
    .find(Boolean);
}

test('a circle is found', () => {
  expect(
    findCircle([
      ['a', 'b'],
      ['b', 'c'],
      ['c', 'd'],
      ['d', 'b'],
    ]),
  ).toEqual(['b', 'c', 'd', 'b']);
  expect(imports.length).toBeGreaterThan(sources.length);
});

test('no files import each other in a circle', () => {
  expect(findCircle(imports)).toBeUndefined();
});

test('no folders import each other in a circle, but through a list of games', () => {
  const betweenSiblings = imports
    .filter(([, to]) => !to.endsWith('games/index.ts'))
    .map((edge) => {
      const [from, to] = edge.map((path) => path.split('/'));
      const depth = from.findIndex((part, index) => part !== to[index]) + 1;
      return [from, to].map((parts) => parts.slice(0, depth).join('/'));
    });
  expect(findCircle(betweenSiblings)).toBeUndefined();
});

test('no folder is a heap', () => {
  const heaps = [...Map.groupBy(sources, posix.dirname)].filter(
    ([, files]) => files.length > MOST_FILES_IN_A_FOLDER,
  );
  expect(heaps.map(([folder]) => folder)).toEqual([]);
});

test.each([
  ['core/registry/a.ts', "import '../games';", 0],
  ['core/registry/a.ts', "import '../games/racers';", 1],
  ['main/cli/a.ts', "void import('../games/rivals/usage');", 1],
  ['renderer/shell/a.ts', "export type A = typeof import('../../core/games/raiders/map');", 1],
  ['main/games/racers/a.ts', "import '../../../core/games/racers/paths/path';", 0],
  ['main/games/racers/a.ts', "import '../../../core/games/raiders/map';", 1],
  ['core/games/racers/a.ts', "import '../raiders/map';", 1],
  ['renderer/games/rivals/replay/a.ts', "void import('../../battlefield');", 1],
])('ESLint on %s with %s', async (filePath, code, errors) => {
  const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    Array(errors).fill(expect.stringMatching(/^no-restricted-/)),
  );
});
