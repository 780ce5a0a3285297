import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

// A sandboxed preload must be CommonJS, and the command line starts sooner as such.
// Chunks lie beside the entries, so that any of them can find the package from its own folder.
const commonJs = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

/** Commander imports child_process for a feature that we do not use, at 20 ms on every command. */
const lazyChildProcess: Plugin = {
  name: 'lazy-child-process',
  // What is listed as external is never resolved. Vite still leaves the module out for every other importer.
  options: ({ external, ...rest }) => ({
    ...rest,
    external: Array.isArray(external) ? external.filter((id) => id !== 'node:child_process') : external,
  }),
  resolveId: {
    order: 'pre',
    filter: { id: /^node:child_process$/ },
    handler: (_id, importer) =>
      /[\\/]commander[\\/]/.test(importer ?? '') ? resolve('main/cli/lazy-child-process.ts') : undefined,
  },
};

/** fflate fills its tables as it loads, at 5 ms on every command, though only a ZIP needs them. */
const lazyFflate: Plugin = {
  name: 'lazy-fflate',
  resolveId: {
    order: 'pre',
    filter: { id: /^fflate\/browser$/ },
    handler: (_id, importer) =>
      /lazy-fflate|node_modules/.test(importer ?? '') ? undefined : resolve('main/cli/lazy-fflate.ts'),
  },
};

const EXPORT_GETTER =
  /^Object\.defineProperty\(exports, "([\w$]+)", \{\s+enumerable: true,\s+get: function ?\(\) \{\s+return ([\w$]+);\s+\}\s+\}\);/gm;
const CONSTANT = /^(?:const|(?:async )?function\*?|var(?= [\w$]+ = class\b)) ([\w$]+)/gm;

/**
 * Chunks export through getters, in case a value changes, and V8 takes twenty times as long to read one of those.
 * This exports constants, functions and classes as plain properties. Without `topLevelVar: false` it would find no `const`.
 */
const plainExports: Plugin = {
  name: 'plain-exports',
  renderChunk(code) {
    const constants = new Set(Array.from(code.matchAll(CONSTANT), ([, name]) => name));
    return code.replace(EXPORT_GETTER, (getter, exported: string, local: string) =>
      constants.has(local) ? `exports.${exported} = ${local};` : getter,
    );
  },
};

export default defineConfig({
  main: {
    plugins: [lazyChildProcess, lazyFflate, plainExports],
    build: {
      rolldownOptions: {
        input: {
          desktop: resolve('main/desktop/index.ts'),
          cli: resolve('main/cli/index.ts'),
          worker: resolve('main/workers/worker.ts'),
        },
        // Optional add-ons of ws, which does without them.
        external: ['bufferutil', 'utf-8-validate'],
        output: { ...commonJs, topLevelVar: false },
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { index: resolve('preload/index.ts') }, output: commonJs },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte()],
    build: {
      minify: true,
      // The page is read from disk, not over a network.
      chunkSizeWarningLimit: 1000,
      // The page's policy allows no fonts from data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        // Left alone, what the start shares with the editors becomes 80 small files, and the page takes half as long again.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
});
