import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 120_000,
    // It would leave one core idle, and most tests wait on a process or the disk.
    maxWorkers: '100%',
  },
});
