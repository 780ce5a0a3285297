// What is drawn on and after lines: the text of a message, why a line fired, and where the debugger stands.
import { type EditorState, type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { functionIn } from '../../../../core/games/raiders/nerp/bytecode';
import type { LineNote, Moment } from '../../../../core/games/raiders/nerp/debug/debugger';
import { siteOf } from '../../../../core/games/raiders/nerp/source-map';
import { withoutMarkers } from '../../../../core/games/raiders/texts';
import type { Analysis } from '../script-model.svelte';

class Aside extends WidgetType {
  constructor(
    readonly text: string,
    readonly kind: string,
  ) {
    super();
  }

  override eq(other: Aside): boolean {
    return other.text === this.text && other.kind === this.kind;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), {
      className: `cm-aside ${this.kind}`,
      textContent: this.text,
      title: this.text,
    });
  }
}

const setMarks = StateEffect.define<DecorationSet>();

const field = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (own) => EditorView.decorations.from(own),
});

const looks = EditorView.theme({
  '.cm-aside': {
    marginLeft: '12px',
    color: 'var(--text-muted)',
    font: '12px var(--font)',
    display: 'inline-block',
  },
  '.cm-aside.fired': { color: 'var(--added)' },
  '.cm-aside.ahead': { color: 'var(--text-muted)', fontStyle: 'italic' },
  '.cm-line.cm-fired': { boxShadow: 'inset 3px 0 var(--added)' },
  '.cm-line.cm-never': { boxShadow: 'inset 3px 0 var(--border-strong)' },
  '.cm-line.cm-paused, &.cm-focused .cm-line.cm-paused': { background: 'var(--selection)' },
  '.cm-next-word': { borderRadius: '3px', outline: '1px solid var(--accent)' },
});

// Wrapping keeps what is said after a long line in sight.
export const lineMarks = [field, looks, EditorView.lineWrapping];

function aside({ doc }: EditorState, line: number, text: string, kind: string): Range<Decoration> {
  return Decoration.widget({ widget: new Aside(text, kind), side: 1 }).range(doc.line(line).to);
}

function messageMarks(
  state: EditorState,
  { script, level }: Analysis,
  lines: readonly number[],
): Range<Decoration>[] {
  const { words } = script.program;
  return [...words].flatMap((word, index) => {
    const text =
      functionIn(word)?.name === 'SetMessage'
        ? level.messages?.lines[Math.max(1, words[index + 1] ?? 0) - 1]
        : undefined;
    return text === undefined ? [] : aside(state, lines[index] ?? 1, `“${withoutMarkers(text)}”`, 'message');
  });
}

function noteMarks(
  editor: EditorState,
  { line, state, why, isAhead, hasEverFired }: LineNote,
): Range<Decoration>[] {
  const { from } = editor.doc.line(line);
  const bar = state === 'fired' && !isAhead ? 'cm-fired' : hasEverFired ? undefined : 'cm-never';
  const marks = bar
    ? [
        Decoration.line({
          class: bar,
          attributes: bar === 'cm-never' ? { title: 'Has never fired' } : {},
        }).range(from),
      ]
    : [];
  if (state === 'unreached') return marks;
  const [sign, forecast] = state === 'fired' ? ['✓', 'will fire'] : ['✗', 'will not fire'];
  const text = isAhead ? [forecast, why].filter(Boolean).join(': ') : `${sign} ${why}`.trim();
  return [...marks, aside(editor, line, text, isAhead ? `${state} ahead` : state)];
}

function pauseMarks(
  state: EditorState,
  { script }: Analysis,
  { index = -1, line = 1 }: Moment,
): Range<Decoration>[] {
  const origin = script.map?.[index]?.origin;
  if (!origin) return [];
  const { from, to } = siteOf(origin);
  return [
    Decoration.line({ class: 'cm-paused' }).range(state.doc.line(line).from),
    Decoration.mark({ class: 'cm-next-word' }).range(from, to),
  ];
}

/** `analysis` and `moment` must be of the text that the view holds. */
export function showMarks(
  view: EditorView,
  analysis: Analysis,
  lines: readonly number[],
  moment: Moment | undefined,
): void {
  const { state } = view;
  const debugging = moment
    ? [...moment.notes.flatMap((note) => noteMarks(state, note)), ...pauseMarks(state, analysis, moment)]
    : [];
  view.dispatch({
    effects: setMarks.of(Decoration.set([...debugging, ...messageMarks(state, analysis, lines)], true)),
  });
}
