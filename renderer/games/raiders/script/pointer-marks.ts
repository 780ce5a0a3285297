// Joins the script's text to the map: a line under the mouse lights its block pointers, and the reverse.
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { distinct } from '../../../../core/lists';

const LIT = Decoration.line({ class: 'cm-pointer-lit' });
const setLit = StateEffect.define<DecorationSet>();

const field = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setLit))?.value ?? marks.map(changes),
  provide: (own) => EditorView.decorations.from(own),
});

const theme = EditorView.theme({
  '.cm-line.cm-pointer-lit, &.cm-focused .cm-line.cm-pointer-lit': {
    background: 'color-mix(in srgb, var(--accent) 22%, transparent)',
  },
});

/** `onhover` is given the line under the mouse. */
export const pointerMarks = (onhover: (line: number | undefined) => void): Extension => [
  field,
  theme,
  EditorView.domEventHandlers({
    mousemove({ clientY }, view) {
      const { from, bottom } = view.lineBlockAtHeight(clientY - view.documentTop);
      onhover(clientY - view.documentTop > bottom ? undefined : view.state.doc.lineAt(from).number);
    },
    mouseleave: () => onhover(undefined),
  }),
];

export function lightLines(view: EditorView, lines: readonly number[]): void {
  const { doc } = view.state;
  const marks = distinct(lines).flatMap((line) => (line <= doc.lines ? LIT.range(doc.line(line).from) : []));
  view.dispatch({ effects: setLit.of(Decoration.set(marks, true)) });
}
