// Helpers for language support: highlighting by regular expression, help tooltips and diagnostics.
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { EditorState, Extension, TransactionSpec } from '@codemirror/state';
import {
  Decoration,
  type EditorView,
  MatchDecorator,
  type Tooltip,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { Problem } from '../../../core/problem';

/** `classOf` returns a match's CSS class, and optionally a length, to highlight only the start of the match. */
export function highlightBy(
  regexp: RegExp,
  classOf: (match: RegExpExecArray) => { name: string; length?: number } | undefined,
): Extension {
  const matcher = new MatchDecorator({
    regexp,
    decorate(add, from, to, match) {
      const { name, length = to - from } = classOf(match) ?? {};
      if (name) add(from, from + length, Decoration.mark({ class: name }));
    },
  });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

export function helpTooltip(span: { from: number; to: number }, title: string, body: string): Tooltip {
  const dom = Object.assign(document.createElement('div'), { className: 'cm-help' });
  dom.append(Object.assign(document.createElement('strong'), { textContent: title }), `\n${body}`);
  return { pos: span.from, end: span.to, above: true, create: () => ({ dom }) };
}

function diagnosticOf(
  { doc }: EditorState,
  { line = 1, column = 1, severity, message, remedy, fix }: Problem,
): Diagnostic {
  const { from: lineStart, text } = doc.line(Math.min(line, doc.lines));
  const from = lineStart + Math.min(column - 1, text.length);
  const to = from + (/^\S*/.exec(text.slice(column - 1))?.[0].length ?? 0);
  const level = severity === 'note' ? 'info' : severity;
  const diagnostic: Diagnostic = { from, to, severity: level, message: `${message} ${remedy}` };
  if (!fix || !('insert' in fix)) return diagnostic;
  // The diagnostic moves with later typing, so the fix is shifted by the same amount.
  const apply = (view: EditorView, now: number): void =>
    view.dispatch({ changes: { from: fix.from + now - from, to: fix.to + now - from, insert: fix.insert } });
  return { ...diagnostic, actions: [{ name: fix.label, apply }] };
}

/** The problems must have been found in exactly the text of `state`. */
export function markProblems(state: EditorState, problems: readonly Problem[]): TransactionSpec {
  const placed = problems.filter(({ line }) => line !== undefined);
  const diagnostics = placed.map((problem) => diagnosticOf(state, problem));
  return setDiagnostics(state, diagnostics);
}
