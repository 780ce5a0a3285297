// Every command is in a menu, and so in the palette, and no key has two meanings at once.
import fs from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, normalizePath, type Plugin } from 'vite';
import { beforeAll, expect, test } from 'vitest';

const RENDERER = normalizePath(join(import.meta.dirname, '..', 'renderer'));
const files = fs.readdirSync(RENDERER, { recursive: true, encoding: 'utf8' }).map(normalizePath);
const textOf = (file: string): string => fs.readFileSync(join(RENDERER, file), 'utf8');
const commandFiles = files.filter((file) => /(?:^commands\/[\w-]+|commands?|transport|-key)\.ts$/.test(file));

/** Node cannot load components, and no command needs one until it runs. */
const withoutComponents: Plugin = {
  name: 'without-components',
  enforce: 'pre',
  resolveId: (id) =>
    id === 'entry' || id === '@lucide/svelte' || /^svelte\b|[A-Z]\w*\.svelte$/.test(id) ? `\0${id}.js` : null,
  load(id) {
    if (id !== '\0entry.js') return id.startsWith('\0') && id.includes('svelte') ? STUB : null;
    const imports = commandFiles.map((file, index) => `export * as file${index} from '${RENDERER}/${file}';`);
    return [...imports, `export { COMMANDS } from '${RENDERER}/menus/menus.ts';`].join('\n');
  },
  transform: (code) => code.replaceAll(/\bimport\('[^']*'\)/g, 'undefined'),
};
const STUB = 'export const SvelteMap = Map, createContext = () => []; export default {};';

let commands, modules, loaded: string[];

beforeAll(async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutComponents],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'entry',
        shimMissingExports: true,
        preserveEntrySignatures: 'strict',
        output: { format: 'iife', name: 'page' },
      },
    },
  });
  const globals = { TextEncoder, TextDecoder, navigator, KeyboardEvent: Object };
  const { COMMANDS, ...rest } = runInNewContext(`${output[0].code}; page`, globals);
  [commands, modules] = [[...COMMANDS], Object.values(rest)];
  loaded = output[0].moduleIds;
});

test("the commands, which load at every start, import no editor's code", () => {
  expect(
    loaded.filter((id) =>
      /pixi|three|codemirror|\/(?:session|scene|view|state)\.svelte\.ts|actions\.ts/.test(
        id.replace(RENDERER, '').replace(/.*node_modules/, ''),
      ),
    ),
  ).toEqual([]);
});

const isCommand = (value): boolean => typeof value?.id === 'string' && typeof value.run === 'function';

test('every exported command is in a menu, and has an id of its own', () => {
  const ids = commands.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  const exported = modules.flatMap((module) => Object.values(module).flat()).filter(isCommand);
  expect(exported.length).toBeGreaterThan(200);
  expect(exported.map(({ id }) => id).filter((id) => !ids.includes(id))).toEqual([]);
});

/** The sessions that are offered together. Every map offers `SCENE`, and a script's parts offer theirs. */
function sessionsOfEditors(): [file: string, sessions: Set<unknown>][] {
  const exported = Object.fromEntries(modules.flatMap((module) => Object.entries(module)));
  return files.flatMap((file) => {
    const text = /[A-Z]\w+\.svelte$/.test(file) ? textOf(file) : '';
    const names = [...text.matchAll(/\b([A-Z_]+)\.offer\(/g)].map(([, name]) => name);
    if (names.length === 0) return [];
    if (/useSceneEditor|LevelMap/.test(text)) names.push('SCENE');
    expect(names.filter((name) => !(name in exported))).toEqual([]);
    return [[file, new Set(names.map((name) => exported[name]))]];
  });
}

/** These scopes are parts of an editor, so the editor's own keys work in them too. */
const INSIDE_CANVAS = ['map', '3d'];
const overlap = (a?: string, b?: string): boolean =>
  !a || !b || a === b || (a === 'canvas' && INSIDE_CANVAS.includes(b));

test.each(['keys', 'browserKeys'])('no two commands that are active together share any %s', (field) => {
  const keysOf = (command): string[] => command[field] ?? command.keys ?? [];
  const editors = sessionsOfEditors();
  expect(editors.length).toBeGreaterThan(10);
  const clashes = editors.flatMap(([file, sessions]) => {
    const active = commands.filter(({ session }) => !session || sessions.has(session));
    return active.flatMap((a) =>
      active
        .filter(
          (b) => a !== b && overlap(a.scope, b.scope) && keysOf(a).some((key) => keysOf(b).includes(key)),
        )
        .map((b) => `${file}: ${a.id} and ${b.id}`),
    );
  });
  expect(clashes).toEqual([]);
});

test("the buttons of an editor's toolbar are made from commands", () => {
  const editors = files.filter((file) =>
    /^(?:games|scene|scene3d|editors\/(?:picture|sound))\/.*\.svelte$/.test(file),
  );
  const hasOwnButton = (file: string): boolean =>
    [...textOf(file).matchAll(/<(Toolbar|EditorBar|SceneView)\b.*?<\/\1>/gs)].some(([bar]) =>
      /<(?:button|IconButton)\b/.test(bar),
    );
  expect(editors.filter(hasOwnButton)).toEqual([]);
});
