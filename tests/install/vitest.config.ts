import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/install/*.check.ts'], testTimeout: 600_000, fileParallelism: false },
});
