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
import { editorCommands, type Menu } from '../commands/command';
import { NOT_EXPORTED, NOT_IMPORTED } from '../commands/convert';
import { exportModel, importModel } from '../commands/models';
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

export const MENU_3D: Menu = {
  title: '3D',
  session: MODEL_VIEW,
  sections: [[frameSelection, ...ANGLE_COMMANDS], SWITCHES, [...MODEL_COMMANDS, exportPicture]],
};
