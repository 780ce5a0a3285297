// The folds, links and sections of the latest report, with their positions mapped through the edits made since.
import { codeFolding, foldGutter, foldKeymap, foldService } from '@codemirror/language';
import {
  type ChangeDesc,
  ChangeSet,
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
} from '@codemirror/state';
import { Decoration, EditorView, keymap } from '@codemirror/view';
import type { TokenReport } from '../../../../core/games/racers/tokens/document';
import { firstAfter } from '../../../../core/lists';

interface FileLink {
  readonly from: number;
  readonly to: number;
  readonly target: string;
}

interface Structure extends Pick<TokenReport, 'blocks' | 'sections'> {
  readonly links: readonly FileLink[];
}

export const setStructure = StateEffect.define<Structure>();

export const structure = StateField.define<Structure & { since: ChangeDesc }>({
  create: ({ doc }) => ({ blocks: [], sections: [], links: [], since: ChangeSet.empty(doc.length).desc }),
  update(value, { effects, changes, docChanged, newDoc }) {
    const fresh = effects.find((effect) => effect.is(setStructure));
    if (fresh) return { ...fresh.value, since: ChangeSet.empty(newDoc.length).desc };
    return docChanged ? { ...value, since: value.since.composeDesc(changes.desc) } : value;
  },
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

function foldAt(state: EditorState, lineStart: number, lineEnd: number): { from: number; to: number } | null {
  const { blocks, since } = state.field(structure);
  const block = blocks[firstAfter(blocks, ([open]) => since.mapPos(open, 1) >= lineStart)];
  if (!block) return null;
  const [open, close] = [since.mapPos(block[0], 1), since.mapPos(block[1], 1)];
  return open < lineEnd && close > lineEnd ? { from: open + 1, to: close } : null;
}

const LINK = Decoration.mark({ class: 'token-link' });

export function structureExtensions(open: (path: string) => void): Extension {
  function followLink(event: MouseEvent, view: EditorView): boolean {
    const link = (event.ctrlKey || event.metaKey) && linkAt(view.state, view.posAtCoords(event) ?? -1);
    if (link) open(link.target);
    return Boolean(link);
  }
  return [
    structure,
    foldService.of(foldAt),
    codeFolding({
      preparePlaceholder: ({ doc }, { from, to }) => doc.lineAt(to).number - doc.lineAt(from).number - 1,
      placeholderDOM: (_view, onclick, lines: number) =>
        Object.assign(document.createElement('span'), {
          className: 'cm-foldPlaceholder',
          textContent: `${lines} lines`,
          onclick,
        }),
    }),
    keymap.of(foldKeymap),
    EditorView.decorations.compute([structure], (state) =>
      Decoration.set(linksIn(state).map(({ from, to }) => LINK.range(from, to))),
    ),
    EditorView.domEventHandlers({ mousedown: followLink }),
  ];
}

export const folding = foldGutter({
  foldingChanged: ({ startState, state }) => startState.field(structure) !== state.field(structure),
});
