import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const HOSTS = 'desktop|web|cli';

/** Imports run one way: renderer → core ← main, and in main from the hosts down to the disk.
 * @param {string} folder
 * @param {string} folders what it may not import from this project
 * @param {string} packages what it may not import from outside
 * @returns {import('eslint').Linter.Config} */
function layer(folder, folders, packages) {
  const message = `${folder} may not import this: see docs/architecture.md.`;
  const patterns = [`^(\\.\\./)+(main/)?(${folders})/`, `^(${packages})($|[/:])`].map((regex) => ({
    regex,
    message,
  }));
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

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

  layer('core', 'main|preload|renderer', 'node|electron|svelte'),
  layer('renderer', 'main|preload', 'node|electron'),
  layer('preload', 'main|renderer', 'node'),
  layer('main', 'preload|renderer', 'electron|svelte'),
  layer('main/desktop', 'preload|renderer', 'svelte'),
  layer('main/workbench', `renderer|${HOSTS}`, 'electron|svelte'),
  layer('main/project', `renderer|${HOSTS}|workbench|workers`, 'electron|svelte'),
  layer('main/workers', `renderer|${HOSTS}|workbench|project`, 'electron|svelte'),
  layer('main/search', `renderer|${HOSTS}|workbench|project|workers`, 'electron|svelte'),
  layer('main/mods', `renderer|${HOSTS}|workbench|project|workers`, 'electron|svelte'),
  layer('main/replays', `renderer|${HOSTS}|workbench|project|workers`, 'electron|svelte'),
  layer('main/operations', `renderer|${HOSTS}|workbench|project|workers`, 'electron|svelte'),
  layer('main/disk', `renderer|${HOSTS}|workbench|project|workers|operations`, 'electron|svelte'),
);
