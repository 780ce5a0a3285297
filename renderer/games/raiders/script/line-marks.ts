// What is drawn on and after lines: the text of a message, why a line fired, and where the debugger stands.
import { type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { functionIn } from '../../../../core/games/raiders/nerp/bytecode';
import type { LineStatus, Moment } from '../../../../core/games/raiders/nerp/debug/debugger';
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
    const { text, kind } = this;
    return Object.assign(document.createElement('span'), {
      className: `cm-aside ${kind}`,
      textContent: text,
      title: text,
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

const theme = EditorView.theme({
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

// Word wrap keeps the annotation after a long line visible.
export const lineMarks = [field, theme, EditorView.lineWrapping];

function aside(doc: Text, line: number, text: string, kind: string): Range<Decoration> {
  return Decoration.widget({ widget: new Aside(text, kind), side: 1 }).range(doc.line(line).to);
}

function messageMarks(doc: Text, { script, level }: Analysis, lines: readonly number[]): Range<Decoration>[] {
  const { words } = script.program;
  return [...words].flatMap((word, index) => {
    if (functionIn(word)?.name !== 'SetMessage') return [];
    const text = level.messages?.lines[Math.max(1, words[index + 1] ?? 0) - 1];
    return text === undefined ? [] : aside(doc, lines[index] ?? 1, `“${withoutMarkers(text)}”`, 'message');
  });
}

const FIRED = Decoration.line({ class: 'cm-fired' });
const NEVER_FIRED = Decoration.line({ class: 'cm-never', attributes: { title: 'Has never run' } });

function statusMarks(
  doc: Text,
  { line, state, why, isAhead, hasEverFired }: LineStatus,
): Range<Decoration>[] {
  const bar = state === 'fired' && !isAhead ? FIRED : hasEverFired ? undefined : NEVER_FIRED;
  const marks = bar ? [bar.range(doc.line(line).from)] : [];
  if (state === 'unreached') return marks;
  const [sign, forecast] = state === 'fired' ? ['✓', 'will run'] : ['✗', 'will not run'];
  const text = isAhead ? [forecast, why].filter(Boolean).join(': ') : `${sign} ${why}`.trim();
  return [...marks, aside(doc, line, text, isAhead ? `${state} ahead` : state)];
}

function pauseMarks(doc: Text, { script }: Analysis, { index = -1, line = 1 }: Moment): Range<Decoration>[] {
  const origin = script.map?.[index]?.origin;
  if (!origin) return [];
  const { from, to } = siteOf(origin);
  return [
    Decoration.line({ class: 'cm-paused' }).range(doc.line(line).from),
    Decoration.mark({ class: 'cm-next-word' }).range(from, to),
  ];
}

/** `analysis` and `moment` must be of the text that the view holds. */
export function showMarks(view: EditorView, analysis: Analysis, lines: readonly number[], moment?: Moment) {
  const { doc } = view.state;
  const marks = [
    ...(moment?.lineStatuses.flatMap((note) => statusMarks(doc, note)) ?? []),
    ...(moment ? pauseMarks(doc, analysis, moment) : []),
    ...messageMarks(doc, analysis, lines),
  ];
  view.dispatch({ effects: setMarks.of(Decoration.set(marks, true)) });
}
