import { type Command, editorCommands } from '../commands/command';
import { NOT_EXPORTED } from '../commands/convert';
import { SessionKey } from '../state/editor-handle';
import type { ToolLabel } from './tool';
import type { Scene } from './scene.svelte';

export const SCENE = new SessionKey<Scene>('map');

export const EXPORT_VIEW = (['svg', 'png'] as const).map((extension) => {
  const name = extension.toUpperCase();
  const details = { title: `Export the view as ${name}…`, shortTitle: `${name}…`, failure: NOT_EXPORTED };
  return editorCommands(SCENE)(`export-${extension}`, details, (scene) => scene.exportView(extension));
});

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

const LAYOUTS = [
  ['2d', 'Show the map'],
  ['3d', 'Show the 3D view'],
  ['both', 'Show the map and 3D side by side'],
] as const;

/** Creates the commands that switch an editor between its map and its 3D view. */
export const layoutCommands = <Session extends Required<Pick<Scene, 'setLayout'>>>(
  key: SessionKey<Session>,
): Command[] =>
  LAYOUTS.map(([layout, title]) =>
    editorCommands(key, 'canvas')(`view-${layout}`, { title }, (session) => session.setLayout(layout)),
  );
