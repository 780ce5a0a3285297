import { type Extension, MapMode, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { EditorView, gutter, GutterMarker } from '@codemirror/view';
import type { SavedBreakpoint } from '../debug/memo';

class Dot extends GutterMarker {
  // A dot stays with its line when text is typed before it, or the start of the line is deleted.
  override startSide = 1;
  override endSide = 1;
  override mapMode = MapMode.Simple;

  constructor(
    readonly breakpoint: SavedBreakpoint,
    private readonly isBound: boolean,
  ) {
    super();
  }

  override toDOM(): HTMLElement {
    const { condition, hits, onlyIfFiring } = this.breakpoint;
    const isConditional = condition !== '' || hits > 1 || onlyIfFiring;
    const className = [
      'cm-breakpoint',
      this.isBound ? '' : 'hollow',
      isConditional ? 'conditional' : '',
    ].join(' ');
    const title = this.isBound ? 'Breakpoint' : 'No code is on this line, so it never stops here';
    return Object.assign(document.createElement('div'), { className, title });
  }
}

const setDots = StateEffect.define<RangeSet<Dot>>();

const dots = StateField.define<RangeSet<Dot>>({
  create: () => RangeSet.of<Dot>([]),
  update: (set, { effects, changes }) =>
    effects.find((effect) => effect.is(setDots))?.value ?? set.map(changes),
});

const theme = EditorView.theme({
  '.cm-breakpoints': { width: '18px', cursor: 'pointer' },
  '.cm-breakpoints:hover': { background: 'var(--hover)' },
  '.cm-breakpoint': {
    width: '10px',
    height: '10px',
    margin: '5px 0 0 6px',
    border: '2px solid var(--error)',
    borderRadius: '50%',
    background: 'var(--error)',
  },
  '.cm-breakpoint + .cm-breakpoint': { display: 'none' },
  '.cm-breakpoint.hollow': { background: 'none' },
  '.cm-breakpoint.conditional': { borderRadius: '1px', rotate: '45deg' },
});

interface Listener {
  toggle(line: number): void;
  /** Called after an edit, which may have moved breakpoints to other lines. */
  moved(breakpoints: SavedBreakpoint[]): void;
}

export function breakpointGutter(listener: Listener): Extension {
  function mousedown(view: EditorView, { from }: { from: number }): boolean {
    listener.toggle(view.state.doc.lineAt(from).number);
    return true;
  }
  const follow = EditorView.updateListener.of(({ docChanged, state }) => {
    if (!docChanged) return;
    const now: SavedBreakpoint[] = [];
    state.field(dots).between(0, state.doc.length, (from, _to, { breakpoint }) => {
      now.push({ ...breakpoint, line: state.doc.lineAt(from).number });
    });
    listener.moved(now);
  });
  const markers = (view: EditorView) => view.state.field(dots);
  return [dots, theme, follow, gutter({ class: 'cm-breakpoints', markers, domEventHandlers: { mousedown } })];
}

export function showBreakpoints(
  view: EditorView,
  breakpoints: readonly SavedBreakpoint[],
  linesWithCode: readonly number[],
): void {
  const { doc } = view.state;
  const inText = breakpoints.filter(({ line }) => line <= doc.lines);
  const ranges = inText.map((each) =>
    new Dot(each, linesWithCode.includes(each.line)).range(doc.line(each.line).from),
  );
  view.dispatch({ effects: setDots.of(RangeSet.of(ranges, true)) });
}
