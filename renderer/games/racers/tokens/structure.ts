// The folds, links and sections of the latest report, with their positions mapped through the edits made since.
import type { EditorState, Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { TokenReport } from '../../../../core/games/racers/tokens/document';
import { firstAfter } from '../../../../core/lists';
import { blockFolding, foldMarkers, followLinks, trackedField } from '../../../editors/text/structure';

interface FileLink {
  readonly from: number;
  readonly to: number;
  readonly target: string;
}

interface Structure extends Pick<TokenReport, 'blocks' | 'sections'> {
  readonly links: readonly FileLink[];
}

export const { set: setStructure, field: structure } = trackedField<Structure>({
  blocks: [],
  sections: [],
  links: [],
});

/** Returns the top-level keyword whose braces enclose a position. */
export function sectionAt(state: EditorState, position: number): number | undefined {
  const { sections, since } = state.field(structure);
  const [, close = -1, keyword] =
    sections[firstAfter(sections, ([open]) => since.mapPos(open, 1) >= position) - 1] ?? [];
  return close >= 0 && position <= since.mapPos(close, 1) ? keyword : undefined;
}

function linksIn(state: EditorState): FileLink[] {
  const { links, since } = state.field(structure);
  return links
    .map(({ from, to, target }) => ({ from: since.mapPos(from, 1), to: since.mapPos(to, -1), target }))
    .filter(({ from, to }) => from < to);
}

export const linkAt = (state: EditorState, position: number): FileLink | undefined =>
  linksIn(state).find(({ from, to }) => from <= position && position <= to);

const LINK = Decoration.mark({ class: 'token-link' });

export function structureExtensions(open: (path: string) => void): Extension {
  return [
    structure,
    blockFolding(structure),
    EditorView.decorations.compute([structure], (state) =>
      Decoration.set(linksIn(state).map(({ from, to }) => LINK.range(from, to))),
    ),
    followLinks((state, position) => {
      const link = linkAt(state, position);
      if (link) open(link.target);
      return link !== undefined;
    }),
  ];
}

export const folding = foldMarkers(structure);
