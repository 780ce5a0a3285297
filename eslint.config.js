import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Without this, TypeScript builds the renderer's whole program again for each component, which more than doubles the run.
// The parser reads the variable as it loads.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = '1';
const { default: svelte } = await import('eslint-plugin-svelte');

const HOSTS = 'desktop|web|cli';

const GAMES = readdirSync(`${import.meta.dirname}/core/games`).filter((name) => name !== 'index.ts');
const ABOVE_WORKERS = `renderer|${HOSTS}|workbench|project|workers`;

/** Imports run one way: renderer → core ← main, and in main from the hosts down to the disk.
 * @param {string} folder
 * @param {string} folders what it may not import from this project
 * @param {string} packages what it may not import from outside
 * @param {string} [game] the one game whose folders it may import, in place of the list
 * @returns {import('eslint').Linter.Config} */
function layer(folder, folders, packages, game) {
  const message = `${folder} may not import this: see docs/architecture.md.`;
  const others = GAMES.filter((each) => each !== game).join('|');
  const patterns = [
    `^(\\.\\./)+(main/)?(${folders})/`,
    `^(${packages})($|[/:])`,
    game ? `^\\..*/(${others})($|/)|/games(/index)?$` : '(^|/)games/(?!index$)',
  ].map((regex) => ({ regex, message }));
  // That rule does not look at `import()`.
  const dynamic = patterns.map(({ regex }) => ({
    selector: `:matches(ImportExpression, TSImportType) Literal[value=/${regex.replaceAll('/', '\\x2F')}/]`,
    message,
  }));
  return {
    files: [`${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamic],
    },
  };
}

/** @type {[folder: string, folders: string, packages: string][]} */
const LAYERS = [
  ['core', 'main|preload|renderer', 'node|electron|svelte'],
  ['main', 'preload|renderer', 'electron|svelte'],
  ['renderer', 'main|preload', 'node|electron'],
];

export default defineConfig(
  { ignores: ['out', 'dist', '.node', '.numpy', 'test-results', 'electron.vite.config.*.mjs'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  ts.configs.stylisticTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: globals.node,
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // Sets and maps are values here, replaced whole. Reactive ones would cost a signal for each key.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['main/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          object: 'fs',
          property: 'rmSync',
          message: 'It fails silently on Windows: see main/disk/removing.ts.',
        },
        { object: 'fs', property: 'cpSync', message: 'On Windows it garbles a path with accents.' },
      ],
    },
  },
  {
    files: ['tests/main/**', 'tests/windows/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'fs', property: 'cpSync', message: 'On Windows it garbles accents: use copyFolder.' },
      ],
    },
  },
  { files: ['renderer/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['tests/**', 'renderer/svelte.config.js'], extends: [ts.configs.disableTypeChecked] },
  // CommonJS has no other way to import.
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },

  ...LAYERS.flatMap(([folder, ...banned]) => [
    layer(folder, ...banned),
    ...GAMES.map((game) => layer(`${folder}/games/${game}`, ...banned, game)),
  ]),
  layer('preload', 'main|renderer', 'node'),
  layer('main/desktop', 'preload|renderer', 'svelte'),
  layer('main/workbench', `renderer|${HOSTS}`, 'electron|svelte'),
  layer('main/project', `renderer|${HOSTS}|workbench|workers`, 'electron|svelte'),
  layer('main/workers', `renderer|${HOSTS}|workbench|project`, 'electron|svelte'),
  layer('main/{search,mods,operations}', ABOVE_WORKERS, 'electron|svelte'),
  layer('main/vault', `${ABOVE_WORKERS}|operations`, 'electron|svelte'),
  layer('main/disk', `${ABOVE_WORKERS}|operations|vault`, 'electron|svelte'),
);
