// The commands of a 3D view, and of a model. The view's code loads on demand, so these only call its methods.
import {
  BrickWall,
  Download,
  SquareAxisVertical,
  Focus,
  Grid3x3,
  ImageDown,
  Plane,
  Upload,
} from '@lucide/svelte';
import type { ModelAddress } from '../../core/formats/models';
import { type Details, editorCommands, type Menu, submenu } from '../commands/command';
import { importInto, NOT_EXPORTED, NOT_IMPORTED } from '../commands/convert';
import { exportModel, importModel } from '../commands/models';
import { copiesCommand } from '../editors/picture/commands';
import { zoomCommands } from '../editors/view-commands';
import { ZOOM_PER_KEY } from '../scene/wheel';
import type { App } from '../state/app.svelte';
import { SessionKey } from '../state/editor-handle';
import type { View3d } from './view.svelte';

export interface ModelView {
  /** Undefined while the editor shows no 3D view. */
  readonly view: View3d | undefined;
  readonly title: string;
  /** What Export and Import work on. */
  readonly address: ModelAddress | undefined;
}

export const MODEL_VIEW = new SessionKey<ModelView>('3d');

const onModel = editorCommands(MODEL_VIEW, 'canvas');

const onView = (
  id: string,
  details: Parameters<typeof onModel>[1],
  run: (view: View3d, model: ModelView) => unknown,
  when?: (view: View3d) => boolean,
) =>
  onModel(
    id,
    details,
    (model) => model.view && run(model.view, model),
    ({ view }) => view !== undefined && (when?.(view) ?? true),
  );

export const frameSelection = onView(
  'frame',
  { title: 'Frame the selection', icon: Focus, keys: ['KeyF'] },
  (view) => view.frameSelection(),
);

/** The keys are those of Blender's number pad. */
export const ANGLE_COMMANDS = (
  [
    ['corner', 'Perspective', '5'],
    ['top', 'Top', '7'],
    ['front', 'Front', '1'],
    ['side', 'Side', '3'],
  ] as const
).map(([angle, name, key]) => ({
  angle,
  ...onView(angle, { title: `${name} view`, shortTitle: name, keys: [key] }, (view) => view.lookFrom(angle)),
}));

export const SWITCHES = (
  [
    ['isFlying', { title: 'Fly', icon: Plane, keys: ['Shift+KeyF'] }],
    ['isWireframe', { title: 'Wireframe', icon: Grid3x3, keys: ['KeyZ'] }],
    ['showsBackFaces', { title: 'Show back faces', icon: SquareAxisVertical }],
    ['showsCollision', { title: 'Show collision', icon: BrickWall }],
  ] as const
).map(([name, details]) => ({
  name,
  ...onView(
    details.title.toLowerCase().replaceAll(' ', '-'),
    details,
    (view) => (view[name] = !view[name]),
    (view) => name !== 'showsCollision' || view.collision.length > 0,
  ),
}));

export const exportPicture = onView(
  'export-picture',
  { title: 'Export the 3D view as PNG…', icon: ImageDown, failure: NOT_EXPORTED },
  (view, { title }) => view.exportPicture(title),
);

export const MODEL_COMMANDS = [
  onModel(
    'export',
    { title: 'Export as glTF or OBJ…', shortTitle: 'Export…', icon: Download, failure: NOT_EXPORTED },
    ({ address, title }, app) => address && exportModel(app, address, title),
    ({ address }) => address,
  ),
  onModel(
    'import',
    { title: 'Import from glTF or OBJ…', shortTitle: 'Import…', icon: Upload, failure: NOT_IMPORTED },
    ({ address, title }, app) => address && importModel(app, address, title),
    ({ address }) => address,
  ),
];

/** They have a scope of their own, since a map beside the view has the same keys. */
const ZOOMS = zoomCommands(editorCommands(MODEL_VIEW, '3d'), '3D view', {
  zoom: ({ view }, direction) => view?.camera.zoom(ZOOM_PER_KEY ** direction),
  fit: ({ view }) => view?.fit(),
  canZoom: ({ view }) => view,
  canFit: ({ view }) => view,
  fitTitle: 'Fit the 3D view',
});

const textureOf = ({ view }: ModelView): string | undefined => view?.selectedMaterial?.texture?.file;

const onTexture = (id: string, details: Details, run: (path: string, app: App) => unknown) =>
  onModel(
    id,
    details,
    (model, app) => run(textureOf(model) ?? '', app),
    (model) => textureOf(model) !== undefined,
  );

export const TEXTURE_COMMANDS = [
  onTexture(
    'replace-texture',
    { title: 'Replace the texture…', shortTitle: 'Replace…', failure: NOT_IMPORTED },
    (path, app) => importInto(app, path),
  ),
  onTexture('open-texture', { title: 'Open the texture', shortTitle: 'Open' }, (path, { workspace }) =>
    workspace?.openFile(path),
  ),
  onTexture(
    'edit-texture',
    {
      title: 'Edit the texture in another program',
      shortTitle: 'Edit in another program',
      failure: 'It could not be opened',
    },
    async (path, app) => app.notify(await app.client.enqueue('editOutside', { path })),
  ),
];

export const replaceTextureCopies = copiesCommand(MODEL_VIEW, 'texture', textureOf);

export const editMaterial = onModel(
  'edit-material',
  { title: 'Edit the material' },
  ({ view }, { workspace }) => {
    const origin = view?.selectedMaterial?.origin;
    if (origin) workspace?.openFile(origin.file, { place: { token: origin.token } });
  },
  ({ view }) => view?.selectedMaterial?.origin !== undefined,
);

export const openEntity = onModel(
  'open-entity',
  { title: "Open the entity's file" },
  ({ view }, { workspace }) => workspace?.openFile(view?.selectedEntity?.file ?? '', { editor: 'model' }),
  ({ view }) => view?.selectedEntity?.file !== undefined,
);

export const MENU_3D: Menu = {
  title: '3D',
  session: MODEL_VIEW,
  sections: [
    [...ZOOMS, frameSelection],
    ANGLE_COMMANDS,
    SWITCHES,
    submenu('Selection', [...TEXTURE_COMMANDS, replaceTextureCopies, editMaterial, openEntity]),
    [...MODEL_COMMANDS, exportPicture],
  ],
};
