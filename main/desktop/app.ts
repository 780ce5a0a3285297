// The desktop app's life cycle: one instance, one window, one workbench.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, type BrowserWindow, dialog, Menu, protocol, shell } from 'electron';
import * as z from 'zod';
import { serveBundle } from '../bundle';
import { thisInstallation } from '../installation';
import { refuseLaunch } from '../workbench/launch-editor';
import { Workbench } from '../workbench/workbench';
import { connectPage } from './ipc';
import { askForOtherProgram, isEditingCopy } from './other-program';
import { createWindow, PAGE, SCHEME } from './window';

const SECOND_LAUNCH = z.object({ path: z.string().optional() }).catch({});

/** The file to open once the window exists. */
let launchPath: string | undefined;
let running: { workbench: Workbench; window: BrowserWindow } | undefined;

/** File managers on Linux may pass a file URL. */
const pathOf = (arg: string): string => (arg.startsWith('file://') ? fileURLToPath(arg) : resolve(arg));

function showFatalError(error: unknown): void {
  const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
  dialog.showErrorBox('Brickyard cannot start', details);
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
  if (running.window.isDestroyed()) return;
  if (running.window.isMinimized()) running.window.restore();
  running.window.focus();
  if (path !== undefined) void running.workbench.start(path);
}

async function openWindow(home: string): Promise<void> {
  const installation = thisInstallation();
  const workbench = new Workbench({ installation, home, launch: openWithSystem });
  protocol.handle(SCHEME, async ({ url, headers }) => {
    const video = await workbench.videos.serve(url, headers.get('range'));
    const { body, ...init } = video ?? (await serveBundle(installation.renderer, url));
    return new Response(body, init);
  });
  // The default menu would take keys that the page needs, until the page sends its own.
  Menu.setApplicationMenu(null);

  const page = (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? PAGE;
  const window = createWindow(installation, showFatalError);
  running = { workbench, window };
  connectPage(window, page, workbench);
  void workbench.start(launchPath);

  // Edits are already saved in the project. The wait only lets a running Apply finish.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void workbench.close().finally(() => app.quit());
  });
  await window.loadURL(page).catch((error: unknown) => {
    // Closing the window while it loads is not an error.
    if (!window.isDestroyed()) throw error;
  });
}

/** This must be called before Electron's `ready` event. */
export function startApp(home: string, arg: string | undefined): void {
  launchPath = arg === undefined ? undefined : pathOf(arg);
  if (launchPath !== undefined && isEditingCopy(home, launchPath)) {
    askForOtherProgram(launchPath).then(() => app.quit(), showFatalError);
    return;
  }
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (isEditingCopy(home, path)) void askForOtherProgram(path);
    else receive(path);
  });
  // The second instance's arguments arrive reordered, so it sends its path as data.
  app.on('second-instance', (_event, _argv, _folder, data) => receive(SECOND_LAUNCH.parse(data).path));
  app.on('window-all-closed', () => app.quit());

  if (app.requestSingleInstanceLock(launchPath === undefined ? {} : { path: launchPath })) {
    const opening = app.whenReady().then(() => openWindow(home));
    opening.catch(showFatalError);
  } else {
    app.quit();
  }
}
