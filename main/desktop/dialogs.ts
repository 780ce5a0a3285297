import { join } from 'node:path';
import {
  app,
  type BrowserWindow,
  dialog,
  type FileFilter,
  type OpenDialogOptions,
  type SaveDialogOptions,
} from 'electron';
import type { PickRequest } from '../../core/host/desktop-api';

const PROPERTIES = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
  save: ['showOverwriteConfirmation', 'createDirectory'],
} satisfies Record<PickRequest['mode'], (OpenDialogOptions | SaveDialogOptions)['properties']>;

/** Lists each extension in lower and upper case, since filters are case-sensitive on Linux. */
function filtersFor(extensions: readonly string[] | undefined): FileFilter[] {
  if (!extensions) return [];
  const bothCases = extensions.flatMap((extension) => [extension, extension.toUpperCase()]);
  return [
    { name: extensions.join(', ').toUpperCase(), extensions: bothCases },
    { name: 'All files', extensions: ['*'] },
  ];
}

/** Returns the chosen paths, or none if the user cancelled. */
export async function pick(window: BrowserWindow, request: PickRequest): Promise<string[]> {
  const { title, action, mode, folder, name, extensions } = request;
  const defaultPath = join(folder ?? app.getPath('home'), name ?? '');
  const options = { title, buttonLabel: action, defaultPath, filters: filtersFor(extensions) };
  if (mode === 'save') {
    const result = await dialog.showSaveDialog(window, { ...options, properties: PROPERTIES.save });
    return result.canceled ? [] : [result.filePath];
  }
  const result = await dialog.showOpenDialog(window, { ...options, properties: PROPERTIES[mode] });
  return result.canceled ? [] : result.filePaths;
}
