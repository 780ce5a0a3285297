import { existsSync } from 'node:fs';
import { findOnPath, installWithApt, succeeds } from './shell.js';

/** The same engine without the browser's own windows, which cost each test a third of its time. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const BROWSERS = [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser that tests drive: `BRICKYARD_BROWSER`, one on the PATH, or Playwright's own. */
async function findBrowser() {
  const chosen = process.env.BRICKYARD_BROWSER ?? BROWSERS.map(findOnPath).find(Boolean);
  if (chosen) return chosen;
  const { chromium } = await import('@playwright/test');
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

export async function ensureBrowser() {
  if (await findBrowser()) return;
  console.error('Installing Chromium for the end-to-end tests.');
  if (installWithApt(HEADLESS_SHELL) || installWithApt('chromium')) return;
  if (succeeds('playwright', ['install', 'chromium'])) return;
  console.error('That failed. Install Chromium or Chrome, or set BRICKYARD_BROWSER to its path.');
  process.exit(1);
}

export async function launchOptions() {
  return { executablePath: await findBrowser(), args: ['--disable-quic'] };
}
