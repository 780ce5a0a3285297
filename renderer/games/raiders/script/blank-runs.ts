// The game's preprocessor left a blank line for each line of its headers, so a shipped `.nrM` has hundreds in a row.
import { codeFolding, foldedRanges, foldEffect, unfoldEffect } from '@codemirror/language';
import { EditorState, type StateEffect } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { plural } from '../../../../core/units';

/** From the start of the first of ten or more blank lines to the end of the last. */
const BLANK_RUN = /^(?:[^\S\n]*\n){9,}[^\S\n]*$/gm;

const folding = codeFolding({
  preparePlaceholder: ({ doc }, { from, to }) => doc.lineAt(to).number - doc.lineAt(from).number + 1,
  placeholderDOM: (_view, onclick, lines: number) =>
    Object.assign(document.createElement('span'), {
      className: 'cm-foldPlaceholder',
      textContent: plural(lines, 'blank line'),
      title: 'Click to show them',
      onclick,
    }),
});

/** Undo can put code back inside a fold, where it must not pass for blank lines. */
const unfoldingOnChange = EditorState.transactionExtender.of(({ startState, changes }) => {
  const effects: StateEffect<unknown>[] = [];
  changes.iterChangedRanges((start, end) =>
    foldedRanges(startState).between(start, end, (from, to) => {
      effects.push(unfoldEffect.of({ from: changes.mapPos(from, 1), to: changes.mapPos(to, -1) }));
    }),
  );
  return effects.length > 0 ? { effects } : null;
});

export const blankRunFolding = [folding, unfoldingOnChange];

export function foldBlankRuns(view: EditorView): void {
  const runs = [...view.state.doc.toString().matchAll(BLANK_RUN)];
  const effects = runs.map(({ index, 0: { length } }) => foldEffect.of({ from: index, to: index + length }));
  view.dispatch({ effects });
}
