// Zooming and folding, which have the same words, icons and keys in every editor.
import { ChevronsDownUp, ChevronsUpDown, Maximize, ZoomIn, ZoomOut } from '@lucide/svelte';
import type { Command, editorCommands } from '../commands/command';

type Factory<Session> = ReturnType<typeof editorCommands<Session>>;

interface Zooming<Session> {
  readonly zoom: (session: Session, direction: 1 | -1) => unknown;
  readonly fit: (session: Session) => unknown;
  readonly canZoom?: (session: Session) => unknown;
  readonly canFit?: (session: Session) => unknown;
  /** For a view that can be shown beside another, which has a Fit too. */
  readonly fitTitle?: string;
}

/** `subject` tells these from the commands that zoom the whole window. */
export function zoomCommands<Session>(
  create: Factory<Session>,
  subject: string,
  { zoom, fit, canZoom, canFit, fitTitle = 'Fit' }: Zooming<Session>,
): readonly [zoomOut: Command, zoomIn: Command, fit: Command] {
  return [
    create(
      'zoom-out',
      { title: `Zoom ${subject} out`, icon: ZoomOut, repeats: true, keys: ['-'] },
      (session) => zoom(session, -1),
      canZoom,
    ),
    create(
      'zoom-in',
      { title: `Zoom ${subject} in`, icon: ZoomIn, repeats: true, keys: ['=', '+', 'Shift++'] },
      (session) => zoom(session, 1),
      canZoom,
    ),
    create('fit', { title: fitTitle, icon: Maximize, keys: ['0'] }, fit, canFit),
  ];
}

export interface Foldable {
  foldAll(): unknown;
  unfoldAll(): unknown;
}

export const foldCommands = <Session extends Foldable>(create: Factory<Session>): Command[] => [
  create('fold-all', { title: 'Fold all', icon: ChevronsDownUp }, (session) => session.foldAll()),
  create('unfold-all', { title: 'Unfold all', icon: ChevronsUpDown }, (session) => session.unfoldAll()),
];
