import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { defineConfig, mergeConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { quickFlags } from './scripts/quick-node.js';

/** Short files that run for long, the longest first. */
const SLOW = ['vault/faults.', 'vault/output-faults.', 'vault/install-faults.', 'fuzz/quick.'];

function rankOf({ moduleId }: TestSpecification): number {
  const rank = SLOW.findIndex((name) => moduleId.includes(name));
  return rank < 0 ? SLOW.length : rank;
}

/** With no earlier run to go by, Vitest starts the largest files first, and those above would end the run on one core. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

const IMPORT_CORE = 'tests/support/import-core.js';

/** Matches the code in a file or folder of this checkout, as Vite spells its path.
 * JSON stays with Vite, which would pass it on without the import attribute that Node needs. */
function codeIn(path: string): RegExp {
  const whole = normalizePath(join(import.meta.dirname, path));
  return new RegExp(`^${whole.replace(/\W/g, '\\$&')}(?!.*\\.json$)`);
}

/** Vitest turns each use of an import into a call. Without that, the tests of `core/` take a fifth less time,
 * but a stack gives the lines of the compiled code. So only CI leaves `core/` to Node. */
const NODE_IMPORTS_CORE = {
  setupFiles: [IMPORT_CORE],
  server: { deps: { external: ['core/', IMPORT_CORE].map(codeIn) } },
};

const config = defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // The workers of each test then start sooner.
    env: { NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache') },
    execArgv: quickFlags(),
    // Files share a process, so that the product is loaded and optimised once for each core.
    isolate: false,
    unstubEnvs: true,
    sequence: { sequencer: SlowestFirst },
    globalSetup: ['tests/support/data-folder.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 120_000,
    // Removing a test's files is slow on Windows.
    hookTimeout: 120_000,
    // It would leave one core idle, and most tests wait on a process or the disk.
    maxWorkers: '100%',
  },
});

export default process.env.CI ? mergeConfig(config, { test: NODE_IMPORTS_CORE }) : config;
