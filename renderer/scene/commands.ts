import { itemAt } from '../../core/lists';
import { type Command, editorCommands } from '../commands/command';
import { NOT_EXPORTED } from '../commands/convert';
import { type SwitchCommand, switchCommands } from '../commands/switch-commands';
import { zoomCommands } from '../editors/view-commands';
import { SessionKey } from '../state/editor-handle';
import type { ToolLabel } from './tool';
import type { Layout, Scene } from './scene.svelte';
import { ZOOM_PER_KEY } from './wheel';

export const SCENE = new SessionKey<Scene>('map');

function exportCommand(extension: 'svg' | 'png'): Command {
  const name = extension.toUpperCase();
  const details = { title: `Export the view as ${name}…`, shortTitle: `${name}…`, failure: NOT_EXPORTED };
  return editorCommands(SCENE)(`export-${extension}`, details, (scene) => scene.exportView(extension));
}

export const exportPng = exportCommand('png');
export const EXPORT_VIEW = [exportCommand('svg'), exportPng];

/** They have a scope of their own, since a 3D view beside the map has the same keys. */
export const MAP_ZOOMS = zoomCommands(editorCommands(SCENE, 'map'), 'map', {
  zoom: ({ camera }, direction) => camera.zoom(ZOOM_PER_KEY ** direction),
  canZoom: ({ layout }) => layout !== '3d',
  fit({ camera, view3d }) {
    camera.isFitted = true;
    view3d?.fit();
  },
});
export const [, , fitMap] = MAP_ZOOMS;

export type ToolCommand = Command & { readonly tool: string };

/** Creates the commands that select an editor's tools. `canUse` says which are enabled. */
export function toolCommands<Session extends { useTool(tool: string): void }>(
  key: SessionKey<Session>,
  labels: readonly ToolLabel[],
  canUse: (session: Session, tool: string) => boolean = () => true,
): ToolCommand[] {
  return labels.map(({ id, ...label }) => ({
    tool: id,
    ...editorCommands(key, 'canvas')(
      `tool-${id}`,
      label,
      (session) => session.useTool(id),
      (session) => canUse(session, id),
    ),
  }));
}

/** Gives a tool's command as a button with words, for a panel that offers the tool. */
export function toolButton(commands: readonly ToolCommand[], tool: string, shortTitle: string): Command {
  const index = commands.findIndex((command) => command.tool === tool);
  return { ...itemAt(commands, index), shortTitle, icon: undefined };
}

const LAYOUTS = [
  ['2d', '2D', 'Show the map'],
  ['3d', '3D', 'Show the 3D view'],
  ['both', 'Both', 'Show the map and 3D side by side'],
] as const;

/** Creates the commands that switch an editor between its map and its 3D view. */
export const layoutCommands = <Session extends Required<Pick<Scene, 'setLayout'>>>(
  key: SessionKey<Session>,
): SwitchCommand<Layout>[] =>
  switchCommands(key, 'view', LAYOUTS, (session, layout) => session.setLayout(layout));
