import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Connection, WorkbenchEvent } from '../core/api';
import { BRIDGE, CHANNEL } from '../core/host/channels';
import type { Desktop } from '../core/host/desktop-api';

// Listeners are wrapped, so that the page never gets hold of an IPC event.
const bridge: Connection & { desktop: Desktop<File> } = {
  call: (method, request) => ipcRenderer.invoke(CHANNEL.call, method, request),
  listen(listener) {
    ipcRenderer.on(CHANNEL.event, (_ipc, event: WorkbenchEvent) => listener(event));
  },
  desktop: {
    request: (request) => ipcRenderer.invoke(CHANNEL.desktop, request),
    pathOf: (file) => webUtils.getPathForFile(file),
    onCommand(listener) {
      ipcRenderer.on(CHANNEL.command, (_ipc, id: string) => listener(id));
    },
  },
};

contextBridge.exposeInMainWorld(BRIDGE, bridge);
