import { join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import type { PickRequest } from '../../core/host/desktop-api';

const PROPERTIES: Record<'file' | 'files' | 'folder', OpenDialogOptions['properties']> = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
};

/** In both cases, since Linux tells them apart. */
function filtersFor(extensions: readonly string[] | undefined): FileFilter[] {
  if (!extensions) return [];
  const spellings = extensions.flatMap((extension) => [extension, extension.toUpperCase()]);
  return [
    { name: extensions.join(', ').toUpperCase(), extensions: spellings },
    { name: 'All files', extensions: ['*'] },
  ];
}

/** The chosen paths, or none if the user cancelled. */
export async function pick(
  window: BrowserWindow,
  { title, action, mode, folder, name, extensions }: PickRequest,
): Promise<string[]> {
  const defaultPath = join(folder ?? app.getPath('home'), name ?? '');
  const options = { title, buttonLabel: action, defaultPath, filters: filtersFor(extensions) };
  if (mode === 'save') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      ...options,
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? [] : [filePath];
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    properties: PROPERTIES[mode],
  });
  return canceled ? [] : filePaths;
}
