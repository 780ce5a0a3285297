import { existsSync } from 'node:fs';
import { findOnPath, succeeds } from './shell.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser that tests drive: `BRICKYARD_BROWSER`, one on the PATH, or Playwright's own. */
async function findBrowser() {
  const chosen = process.env.BRICKYARD_BROWSER ?? BROWSERS.map(findOnPath).find(Boolean);
  if (chosen) return chosen;
  const { chromium } = await import('@playwright/test');
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  return succeeds('apt-get', ['update', '-qq']) && succeeds('apt-get', ['install', '-y', '-qq', 'chromium']);
}

export async function ensureBrowser() {
  if (await findBrowser()) return;
  console.error('Installing Chromium for the end-to-end tests.');
  if (installWithApt() || succeeds('playwright', ['install', 'chromium'])) return;
  console.error('That failed. Install Chromium or Chrome, or set BRICKYARD_BROWSER to its path.');
  process.exit(1);
}

export async function launchOptions() {
  return { executablePath: await findBrowser(), args: ['--disable-quic'] };
}
