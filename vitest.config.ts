import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // The workers of each test then start sooner.
    env: { NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache') },
    globalSetup: ['tests/support/data-folder.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 120_000,
    // Removing a test's files is slow on Windows.
    hookTimeout: 120_000,
    // It would leave one core idle, and most tests wait on a process or the disk.
    maxWorkers: '100%',
  },
});
