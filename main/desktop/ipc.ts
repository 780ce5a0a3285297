import { type BrowserWindow, ipcMain, type IpcMainInvokeEvent, Menu, nativeTheme } from 'electron';
import { CHANNEL } from '../../core/host/channels';
import { DESKTOP_REQUEST, type DesktopRequest } from '../../core/host/desktop-api';
import type { Workbench } from '../workbench/workbench';
import { pick } from './dialogs';
import { menuTemplate } from './menu';

/** Compares protocol and host, since Node gives "null" as the origin of a custom scheme. */
function assertFromPage({ senderFrame }: IpcMainInvokeEvent, page: string): void {
  const [sender, own] = [new URL(senderFrame?.url ?? 'about:blank'), new URL(page)];
  if (sender.protocol !== own.protocol || sender.host !== own.host) throw new Error('Refused: not our page.');
}

export function connectPage(window: BrowserWindow, page: string, workbench: Workbench): void {
  function send(channel: string, message: unknown): void {
    if (!window.isDestroyed()) window.webContents.send(channel, message);
  }

  async function serve(request: DesktopRequest): Promise<string[]> {
    switch (request.kind) {
      case 'pick':
        return pick(window, request.pick);
      case 'menu':
        Menu.setApplicationMenu(
          Menu.buildFromTemplate(menuTemplate(request.menus, (id) => send(CHANNEL.command, id))),
        );
        return [];
      case 'appearance':
        window.webContents.setZoomFactor(request.zoom);
        nativeTheme.themeSource = request.theme;
        return [];
      case 'editField':
        window.webContents[request.action]();
        return [];
    }
  }

  workbench.listen((event) => send(CHANNEL.event, event));
  ipcMain.handle(CHANNEL.call, (event, method: unknown, request: unknown) => {
    assertFromPage(event, page);
    return workbench.call(method, request);
  });
  ipcMain.handle(CHANNEL.desktop, (event, request: unknown) => {
    assertFromPage(event, page);
    return serve(DESKTOP_REQUEST.parse(request));
  });
}
