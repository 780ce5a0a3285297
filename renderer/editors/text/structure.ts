// Folds and links for an editor whose analysis lags behind its text, so that positions must be mapped through later edits.
import { codeFolding, foldGutter, foldKeymap, foldService } from '@codemirror/language';
import {
  type ChangeDesc,
  ChangeSet,
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
} from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { firstAfter } from '../../../core/lists';
import { plural } from '../../../core/units';

/** `since` is the edits made since the analysis. */
export type Tracked<T> = T & { readonly since: ChangeDesc };

interface Blocks {
  /** The offsets of each block's braces, in the order of the opening ones. */
  readonly blocks: readonly (readonly [open: number, close: number, ...rest: number[]])[];
}

/** `set` takes an analysis of exactly the current text. */
export function trackedField<T extends object>(empty: T) {
  const set = StateEffect.define<T>();
  const field = StateField.define<Tracked<T>>({
    create: ({ doc }) => ({ ...empty, since: ChangeSet.empty(doc.length).desc }),
    update(value, { effects, changes, docChanged, newDoc }) {
      const fresh = effects.find((effect) => effect.is(set));
      if (fresh) return { ...fresh.value, since: ChangeSet.empty(newDoc.length).desc };
      return docChanged ? { ...value, since: value.since.composeDesc(changes.desc) } : value;
    },
  });
  return { set, field };
}

export function blockFolding<T extends Blocks>(field: StateField<Tracked<T>>): Extension {
  function foldAt(
    state: EditorState,
    lineStart: number,
    lineEnd: number,
  ): { from: number; to: number } | null {
    const { blocks, since } = state.field(field);
    const block = blocks[firstAfter(blocks, ([open]) => since.mapPos(open, 1) >= lineStart)];
    if (!block) return null;
    const [open, close] = [since.mapPos(block[0], 1), since.mapPos(block[1], 1)];
    return open < lineEnd && close > lineEnd ? { from: open + 1, to: close } : null;
  }
  return [
    foldService.of(foldAt),
    codeFolding({
      preparePlaceholder: ({ doc }, { from, to }) => doc.lineAt(to).number - doc.lineAt(from).number - 1,
      placeholderDOM: (_view, onclick, lines: number) =>
        Object.assign(document.createElement('span'), {
          className: 'cm-foldPlaceholder',
          textContent: plural(lines, 'line'),
          onclick,
        }),
    }),
    keymap.of(foldKeymap),
  ];
}

export const foldMarkers = <T>(field: StateField<T>): Extension =>
  foldGutter({ foldingChanged: ({ startState, state }) => startState.field(field) !== state.field(field) });

/** Handles Ctrl+click. `follow` returns whether there was a link at the position. */
export const followLinks = (follow: (state: EditorState, position: number) => boolean): Extension =>
  EditorView.domEventHandlers({
    mousedown: (event, view) =>
      (event.ctrlKey || event.metaKey) && follow(view.state, view.posAtCoords(event) ?? -1),
  });
