// Loads the built main and preload bundles with a stand-in for `electron`, which copies every message as
// Electron does. It shows that the wiring holds, not that Electron runs.
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import { onTestFinished, vi } from 'vitest';
import { ROOT } from '../../support/folders';

function runBundle(file: string, require: (id: string) => unknown, scope = {}) {
  const names = { require, exports: {}, __dirname: dirname(file), __filename: file, ...scope };
  compileFunction(fs.readFileSync(file, 'utf8'), Object.keys(names))(...Object.values(names));
}

export function startDesktop(
  home: string,
  args: string[],
  { isFirstInstance = true, platform = process.platform } = {},
) {
  const handlers = new Map();
  const ipcRenderer = new EventEmitter();
  const ready = Promise.withResolvers();
  const loaded = Promise.withResolvers();
  const page = { url: '', bridge: undefined, window: undefined };

  const app = Object.assign(new EventEmitter(), {
    setPath: vi.fn(),
    getPath: () => home,
    requestSingleInstanceLock: vi.fn(() => isFirstInstance),
    whenReady: () => ready.promise,
    quit: vi.fn(),
    exit: vi.fn(),
    disableHardwareAcceleration: vi.fn(),
  });

  class BrowserWindow {
    webContents = Object.assign(new EventEmitter(), {
      send: (channel, message) => ipcRenderer.emit(channel, {}, structuredClone(message)),
      getURL: () => page.url,
      setWindowOpenHandler: vi.fn(),
      setZoomFactor: vi.fn(),
      session: { setPermissionRequestHandler: vi.fn() },
    });
    focus = vi.fn();
    isDestroyed = () => false;
    isMinimized = () => false;

    constructor(readonly options) {
      page.window = this;
    }

    async loadURL(url: string) {
      page.url = url;
      // A sandboxed preload can require nothing else.
      runBundle(this.options.webPreferences.preload, (id) =>
        id === 'electron' ? inPage : loaded.reject(id),
      );
      loaded.resolve(page.bridge);
    }
  }

  const inPage = {
    contextBridge: { exposeInMainWorld: (_name, bridge) => (page.bridge = bridge) },
    webUtils: { getPathForFile: (file) => file.pathOnDisk },
    ipcRenderer: Object.assign(ipcRenderer, {
      async invoke(channel, ...args) {
        return structuredClone(
          await handlers.get(channel)({ senderFrame: { url: page.url } }, ...structuredClone(args)),
        );
      },
    }),
  };
  const electron = {
    app,
    BrowserWindow,
    nativeTheme: {},
    ipcMain: { handle: (channel, handler) => handlers.set(channel, handler) },
    protocol: { registerSchemesAsPrivileged: vi.fn(), handle: vi.fn() },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
    dialog: {
      showErrorBox: (_title, text) => loaded.reject(new Error(text)),
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
      showMessageBox: vi.fn(),
    },
    shell: { openPath: vi.fn(async () => ''), showItemInFolder: vi.fn() },
  };
  const spawn = vi.fn(() => Object.assign(new EventEmitter(), { unref: vi.fn() }));

  const main = join(ROOT, JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8')).main);
  const require = createRequire(main);
  vi.stubEnv('BRICKYARD_HOME', home);
  const asElectron = Object.create(process, {
    argv: { value: ['electron', ROOT, ...args] },
    defaultApp: { value: true },
    platform: { value: platform },
  });
  const standIns = { electron, 'node:child_process': { spawn } };
  runBundle(main, (id) => standIns[id] ?? require(id), { process: asElectron });

  onTestFinished(async () => {
    if (app.emit('will-quit', { preventDefault: vi.fn() }))
      await vi.waitUntil(() => app.quit.mock.calls.length > 0, 20_000);
  });
  return {
    electron,
    page,
    spawn,
    /** Fires `ready`, and gives what the page finds on `window`. */
    becomeReady() {
      ready.resolve(undefined);
      return loaded.promise;
    },
  };
}
