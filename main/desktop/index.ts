// The Electron host. Nothing may be awaited at the top level here: `ready` would wait for it in turn.
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, type BrowserWindow, dialog, Menu, protocol, shell } from 'electron';
import * as z from 'zod';
import { serveBundle } from '../bundle';
import { thisInstallation } from '../installation';
import { launcher, refuseLaunch } from '../workbench/launching';
import { defaultHome } from '../workbench/user-data';
import { Workbench } from '../workbench/workbench';
import { connectPage } from './ipc';
import { createWindow, PAGE, SCHEME } from './window';

const SECOND_LAUNCH = z.object({ path: z.string().optional() }).catch({});

const home = defaultHome();
const installation = thisInstallation();

/** Until the window is there, a file to open waits here. */
let launchPath = pathIn(process.argv.slice(process.defaultApp ? 2 : 1));
let running: { workbench: Workbench; window: BrowserWindow } | undefined;

function pathIn(args: readonly string[]): string | undefined {
  const path = args.findLast((arg) => !arg.startsWith('-'));
  return path === undefined ? undefined : resolve(path);
}

function showFatalError(error: unknown): void {
  dialog.showErrorBox(
    'Brickyard cannot start',
    error instanceof Error ? (error.stack ?? error.message) : String(error),
  );
  app.exit(1);
}

async function openWithSystem(file: string): Promise<void> {
  const failure = await shell.openPath(file);
  if (failure !== '') refuseLaunch(file, failure);
}

function receive(path: string | undefined): void {
  if (!running) {
    launchPath = path ?? launchPath;
    return;
  }
  if (running.window.isMinimized()) running.window.restore();
  running.window.focus();
  if (path !== undefined) void running.workbench.start(path);
}

async function start(): Promise<void> {
  const workbench = new Workbench({ installation, home, launch: launcher(openWithSystem) });
  protocol.handle(SCHEME, async ({ url, headers }) => {
    const video = await workbench.videos.serve(url, headers.get('range'));
    const { body, ...init } = video ?? (await serveBundle(installation.renderer, url));
    return new Response(body, init);
  });
  // The default menu would take keys that the page needs, until the page sends its own.
  Menu.setApplicationMenu(null);

  const page = (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? PAGE;
  const window = createWindow(installation.preload, showFatalError);
  running = { workbench, window };
  connectPage(window, page, workbench);
  void workbench.start(launchPath);

  // Edits are already in the project. This only lets a running Apply finish.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void workbench.close().finally(() => app.quit());
  });
  await window.loadURL(page);
}

// Chromium's own files, and with them the single-instance lock, follow the data folder.
mkdirSync(join(home, 'shell'), { recursive: true });
app.setPath('userData', join(home, 'shell'));
protocol.registerSchemesAsPrivileged([
  { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
]);
app.on('open-file', (event, path) => {
  event.preventDefault();
  receive(path);
});
// That instance's arguments arrive reordered, so it sends its path as data.
app.on('second-instance', (_event, _argv, _folder, data) => receive(SECOND_LAUNCH.parse(data).path));
app.on('window-all-closed', () => app.quit());

if (app.requestSingleInstanceLock(launchPath === undefined ? {} : { path: launchPath })) {
  app.whenReady().then(start).catch(showFatalError);
} else {
  app.quit();
}
