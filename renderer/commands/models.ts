// Takes a model, a car or a track to a 3D program and back.
import type { Request } from '../../core/api';
import { escapeName } from '../../core/archive/safe-names';
import { MODEL_EXTENSIONS, type ModelAddress } from '../../core/formats/models';
import type { App } from '../state/app.svelte';
import { pickTarget } from './save-dialogs';

/** The extension that the user finally types decides the format. */
export async function exportModel(app: App, address: ModelAddress, title: string): Promise<void> {
  const name = `${escapeName(title.replace(/\.\w{3}$/, ''))}.glb`;
  const to = await pickTarget(
    app,
    { title: `Export ${title} as .glb, .gltf or .obj`, action: 'Export', name },
    MODEL_EXTENSIONS,
  );
  if (to !== undefined) app.notify(await app.client.enqueue('exportFile', { ...address, to }));
}

export async function importModel(app: App, address: ModelAddress, title: string): Promise<void> {
  const from = await app.pickOne('file', `Import over ${title}: GLB, GLTF, OBJ`, 'Import', {
    extensions: MODEL_EXTENSIONS,
  });
  if (from !== undefined) await previewImport(app, { ...address, from }, title);
}

/** A file that is refused opens no dialog. */
export async function previewImport(
  app: App,
  request: Request<'previewModel'>,
  title: string,
): Promise<void> {
  app.dialogs.show({
    kind: 'model-import',
    pending: { title, request, plan: await app.client.enqueue('previewModel', request) },
  });
}
