// What the languages share: colours by a pattern, help in a tooltip, and problems in the text.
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

/** `classOf` gives a match's class, and may give fewer characters than it has. */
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

export function helpTooltip(
  { from, to }: { from: number; to: number },
  title: string,
  body: string,
): Tooltip {
  const dom = Object.assign(document.createElement('div'), { className: 'cm-help' });
  dom.append(Object.assign(document.createElement('strong'), { textContent: title }), `\n${body}`);
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}

function diagnosticOf(
  { doc }: EditorState,
  { line = 1, column = 1, severity, message, remedy, fix }: Problem,
): Diagnostic {
  const { from: lineStart, text } = doc.line(Math.min(line, doc.lines));
  const from = lineStart + Math.min(column - 1, text.length);
  const to = from + (/^\S*/.exec(text.slice(column - 1))?.[0].length ?? 0);
  const diagnostic = {
    from,
    to,
    severity: severity === 'note' ? 'info' : severity,
    message: `${message} ${remedy}`,
  } as const;
  if (!fix || !('insert' in fix)) return diagnostic;
  // The diagnostic moves with later typing, and its fix with it.
  const apply = (view: EditorView, now: number): void =>
    view.dispatch({ changes: { from: fix.from + now - from, to: fix.to + now - from, insert: fix.insert } });
  return { ...diagnostic, actions: [{ name: fix.label, apply }] };
}

/** The problems must be of the very text on show. */
export function markProblems(state: EditorState, problems: readonly Problem[]): TransactionSpec {
  const placed = problems.filter(({ line }) => line !== undefined);
  return setDiagnostics(
    state,
    placed.map((problem) => diagnosticOf(state, problem)),
  );
}
