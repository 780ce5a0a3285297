// Commands that convert between the games' formats and standard ones.
import { Download, Images, Replace, Upload } from '@lucide/svelte';
import type { Request } from '../../core/api';
import { sameBytes } from '../../core/binary/byte-source';
import { extensionOf, nameOf } from '../../core/paths';
import {
  conversionsOf,
  allExportsOf,
  allImportsOf,
  isModelImport,
  PICTURES,
} from '../../core/registry/conversions';
import type { Drop } from '../host/drops';
import type { App } from '../state/app.svelte';
import { GALLERY } from '../state/tabs.svelte';
import type { Workspace } from '../state/workspace.svelte';
import { onSource } from './command';
import { edit } from './edit';
import { previewImport } from './models';
import { pickTarget } from './save-dialogs';

export const NOT_EXPORTED = 'Nothing was exported';
export const NOT_IMPORTED = 'Nothing was imported';

type From = Request<'preview'>['from'];

const isConvertible = ({ single }: Workspace): boolean =>
  single?.kind === 'file' && allExportsOf(single.path).length > 0;

export const pickOutput = (app: App, name: string, others?: readonly string[]): Promise<string | undefined> =>
  pickTarget(app, { title: `Export ${name}`, action: 'Export', name }, others);

export async function exportAs(
  app: App,
  path: string,
  extension = allExportsOf(path)[0] ?? '',
): Promise<void> {
  const others = [...allExportsOf(path), ...allImportsOf(path)];
  const to = await pickOutput(app, `${nameOf(path)}.${extension}`, others);
  if (to !== undefined) app.notify(await app.client.enqueue('exportFile', { path, to }));
}

/** Asks for a file name, and saves bytes that the page has generated. */
export async function saveAs(app: App, name: string, bytes: Uint8Array): Promise<void> {
  const to = await pickOutput(app, name);
  if (to !== undefined) app.notify(await app.client.call('saveFile', { to, bytes }));
}

/** Imports a file. If converting a picture to the old pixel format would lose detail, the user chooses first. */
export async function importFrom(app: App, path: string, from: From, flips = false): Promise<void> {
  if (isModelImport(typeof from === 'string' ? from : from.name, path))
    return previewImport(app, { path, from }, nameOf(path));
  const finish = (keepsAll: boolean): Promise<unknown> =>
    edit(app, { kind: 'import', path, from, keepsAll, flips });
  if (conversionsOf(path).includes(PICTURES)) {
    const preview = (keepsAll: boolean): Promise<Uint8Array> =>
      app.client.call('preview', { path, from, keepsAll, flips });
    const [reduced, lossless] = await Promise.all([preview(false), preview(true)]);
    if (!sameBytes(reduced, lossless)) {
      const choose = (keepsAll: boolean): void => void app.attempt(NOT_IMPORTED, () => finish(keepsAll));
      app.dialogs.show({ kind: 'reduction', reduction: { path, reduced, lossless, choose } });
      return;
    }
  }
  await finish(false);
}

export async function importInto(app: App, path: string, flips = false): Promise<void> {
  const extensions = allImportsOf(path);
  const title = `Import into ${nameOf(path)}: ${extensions.map((extension) => extension.toUpperCase()).join(', ')}`;
  const from = await app.pickOne('file', title, 'Import', { extensions });
  if (from === undefined) return;
  const needsNoConverting =
    extensionOf(from) === extensionOf(path) && !extensions.includes(extensionOf(from));
  await (needsNoConverting ? edit(app, { kind: 'replace', path, from }) : importFrom(app, path, from, flips));
}

/** Imports a single dropped file into `path`. Returns false if the drop is anything that cannot be imported. */
export async function importDropped(app: App, path: string, drop: Drop): Promise<boolean> {
  const files: From[] =
    'paths' in drop
      ? drop.paths
      : drop.uploads.flatMap(({ path: name, bytes }) => (bytes ? { name, bytes } : []));
  const [from] = files;
  if (from === undefined || files.length > 1) return false;
  if (!allImportsOf(path).includes(extensionOf(typeof from === 'string' ? from : from.name))) return false;
  await importFrom(app, path, from);
  return true;
}

export const exportFile = onSource({
  id: 'export-file',
  title: 'Export converted…',
  icon: Download,
  failure: NOT_EXPORTED,
  when: isConvertible,
  run: ({ single }, app) => exportAs(app, single?.path ?? ''),
});

export const importFile = onSource({
  id: 'import-file',
  title: 'Import and convert…',
  icon: Upload,
  failure: NOT_IMPORTED,
  when: isConvertible,
  run: ({ single }, app) => importInto(app, single?.path ?? ''),
});

export const showPictures = onSource({
  id: 'show-pictures',
  title: "Show the folder's pictures",
  icon: Images,
  when: ({ source }) => source.hasFolders,
  run: (workspace) => workspace.openFolder(workspace.targetFolder, GALLERY),
});

export const replace = onSource({
  id: 'replace',
  title: 'Replace with…',
  icon: Replace,
  failure: 'Nothing was replaced',
  when: ({ single }) => single !== undefined && single.kind !== 'folder',
  async run(workspace, app) {
    const path = workspace.single?.path ?? '';
    const from = await app.pickOne('file', `Replace ${nameOf(path)} with`, 'Replace');
    if (from === undefined) return;
    const [sources, isSameType] = [allImportsOf(path), extensionOf(from) === extensionOf(path)];
    if (!isSameType && sources.includes(extensionOf(from))) return importFrom(app, path, from);
    const text = `${nameOf(path)} can be made from ${sources.join(', ').toUpperCase()}. Any other kind goes in as it is, and the game is unlikely to read it.`;
    const question = { title: 'This file cannot be converted', text, action: 'Replace anyway' };
    if (isSameType || sources.length === 0 || (await app.dialogs.ask(question)))
      await edit(app, { kind: 'replace', path, from });
  },
});
