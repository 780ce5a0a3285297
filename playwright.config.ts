import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

// Servers here are killed before they can save compiled code, so they read what the unit tests left.
process.env.NODE_COMPILE_CACHE = join(tmpdir(), 'node-compile-cache');

// The same specs run in both. `electron` reports them as skipped where its binary is missing.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/data-folder.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Otherwise the last file would end the run on one core.
  fullyParallel: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  // Tracing costs a good part of the run, and nobody opens CI's traces.
  use: { viewport: { width: 1280, height: 720 }, trace: process.env.CI ? 'off' : 'retain-on-failure' },
  projects: [{ name: 'browser', use: { launchOptions: await launchOptions() } }, { name: 'electron' }],
});
