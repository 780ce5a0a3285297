import { findByPath, relativeTo } from '../../../../core/paths';
import { refuse } from '../../../../core/problem';
import { NOT_OPENED, openPath } from '../../../commands/source';
import type { App } from '../../../state/app.svelte';
import type { OpenOptions } from '../../../state/tabs.svelte';

const toSlashes = (path: string): string => path.replaceAll('\\', '/').replace(/\/$/, '');

/**
 * Opens a replay in the current source if it is there, or else opens its library folder first. Gives its path in
 * the source, or undefined if it could not be opened.
 */
export async function openReplay(
  app: App,
  folders: readonly string[],
  onDisk: string,
  options: OpenOptions,
): Promise<string | undefined> {
  const contains = (folder: string): boolean => toSlashes(onDisk).startsWith(`${toSlashes(folder)}/`);
  let opened: string | undefined;
  await app.attempt(NOT_OPENED, async () => {
    const source = app.workspace?.source;
    if (source?.root !== '' || !source.hasFolders || !contains(source.folder))
      await openPath(app, folders.find(contains));
    await app.waitForEvents();
    const path = relativeTo(toSlashes(app.workspace?.source.folder ?? ''), toSlashes(onDisk));
    // The game may have saved the replay since the folder was listed.
    if (app.workspace?.tabs.active?.path !== path) await app.client.call('refresh', {});
    await app.waitForEvents();
    if (!app.workspace || !findByPath(app.workspace.tree.files, path)) {
      const message = 'This replay has been moved or deleted.';
      const remedy = 'Search or click the figure again in the library, to list what is there now.';
      refuse({ code: 'not-found', file: onDisk, message, remedy });
    }
    app.workspace.openFile(path, { editor: 'replay', ...options });
    app.page = undefined;
    opened = path;
  });
  return opened;
}
