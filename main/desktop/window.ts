import { BrowserWindow, nativeTheme } from 'electron';
import type { Installation } from '../installation';

export const SCHEME = 'app';
export const PAGE = `${SCHEME}://brickyard/index.html`;

export function createWindow(installation: Installation, onFatal: (error: unknown) => void): BrowserWindow {
  const { preload, icon } = installation;
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    title: 'Brickyard',
    icon,
    width: 1280,
    height: 800,
    minWidth: 800,
    minHeight: 500,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1c20' : '#ffffff',
    // The spell checker would download dictionaries.
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const page = window.webContents;
  page.on('preload-error', (_event, _path, error) => onFatal(error));
  page.on('will-navigate', (event) => {
    if (event.url !== page.getURL()) event.preventDefault();
  });
  // The project stores every edit and the open tabs, so a reload restores the page as it was.
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') page.reload();
  });
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.session.setPermissionRequestHandler((_page, permission, answer) =>
    answer(permission === 'clipboard-sanitized-write'),
  );
  return window;
}
