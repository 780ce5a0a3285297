// The commands of a picture and of a folder's pictures. The editors load on demand, so these only call their sessions.
import { Blend, Download } from '@lucide/svelte';
import { type Command, editorCommands, type Menu } from '../../commands/command';
import { NOT_EXPORTED, showPictures } from '../../commands/convert';
import { extractPaths } from '../../commands/source';
import { SessionKey } from '../../state/editor-handle';
import { zoomCommands } from '../view-commands';

interface PictureSession {
  readonly path: string;
  readonly hasTransparentColour: boolean;
  /** Whether the game would refuse the picture as it is. */
  readonly needsConverting: boolean;
  zoomBy(isZoomingIn: boolean): unknown;
  /** Without a scale, the picture is fitted to the view. */
  setZoom(scale?: number): unknown;
  toggleTransparency(): unknown;
  convertForGame(): unknown;
}

export const PICTURE = new SessionKey<PictureSession>('picture');
const onPicture = editorCommands(PICTURE, 'canvas');

export const [zoomOut, zoomIn, fit] = zoomCommands(onPicture, 'picture', {
  zoom: (session, direction) => session.zoomBy(direction > 0),
  fit: (session) => session.setZoom(),
});
export const actualSize = onPicture('actual-size', { title: 'Actual size', keys: ['1'] }, (session) =>
  session.setZoom(1),
);
export const toggleTransparency = onPicture(
  'transparency',
  { title: 'Hide the transparent colour', icon: Blend },
  (session) => session.toggleTransparency(),
  ({ hasTransparentColour }) => hasTransparentColour,
);
export const convertForGame = onPicture(
  'convert',
  { title: 'Convert for the game', failure: 'Nothing was converted' },
  (session) => session.convertForGame(),
  ({ needsConverting }) => needsConverting,
);

/** Creates the command that copies a changed picture over the other files of its name. */
export function copiesCommand<Session>(
  key: SessionKey<Session>,
  noun: string,
  pathOf: (session: Session) => string | undefined,
): Command {
  return {
    ...editorCommands(key)(
      'replace-copies',
      { title: `Replace the other copies of the ${noun}…`, failure: 'Nothing was replaced' },
      async (session, app) => (await import('./copies')).replaceCopies(app, pathOf(session) ?? ''),
    ),
    when({ workspace }) {
      const session = key.of(workspace?.editor);
      return (
        session !== undefined && workspace?.marks.changes.get(pathOf(session) ?? '')?.kind === 'modified'
      );
    },
  };
}

export const replacePictureCopies = copiesCommand(PICTURE, 'picture', ({ path }) => path);

export const PICTURE_LIST = new SessionKey<{ readonly paths: readonly string[] }>('gallery');

export const exportListed = editorCommands(PICTURE_LIST)(
  'export',
  {
    title: 'Export the listed pictures as PNG…',
    shortTitle: 'Export these as PNG…',
    icon: Download,
    failure: NOT_EXPORTED,
  },
  ({ paths }, app) => extractPaths(app, [...paths], true),
  ({ paths }) => paths.length,
);

export const PICTURE_MENUS: readonly Menu[] = [
  {
    title: 'Picture',
    session: PICTURE,
    sections: [
      [zoomOut, zoomIn, fit, actualSize],
      [toggleTransparency, showPictures],
      [convertForGame, replacePictureCopies],
    ],
  },
  { title: 'Pictures', session: PICTURE_LIST, sections: [[exportListed]] },
];
