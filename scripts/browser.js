import { existsSync } from 'node:fs';
import { findOnPath, installWithApt, succeeds } from './shell.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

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
  if (installWithApt('chromium') || succeeds('playwright', ['install', 'chromium'])) return;
  console.error('That failed. Install Chromium or Chrome, or set BRICKYARD_BROWSER to its path.');
  process.exit(1);
}

export async function launchOptions() {
  return { executablePath: await findBrowser(), args: ['--disable-quic'] };
}
