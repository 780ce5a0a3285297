import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/install/*.check.ts'],
    globalSetup: ['tests/support/data-folder.ts'],
    testTimeout: 600_000,
    fileParallelism: false,
  },
});
