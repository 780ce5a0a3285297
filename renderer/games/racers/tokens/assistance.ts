// Colours, keyword names, completion and hover help for token text.
import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { indentUnit } from '@codemirror/language';
import { EditorState, type Extension, type Text } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  hoverTooltip,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { keywordsIn } from '../../../../core/games/racers/tokens/keywords';
import { formatKeyword } from '../../../../core/games/racers/tokens/notation';
import { explainToken } from '../../../../core/games/racers/tokens/text/explain';
import { parseTokens, tokenEnd } from '../../../../core/games/racers/tokens/text/parse';
import { memoize } from '../../../../core/memoize';
import { nameOf } from '../../../../core/paths';
import { helpTooltip, highlightBy } from '../../../editors/text/language';
import { keyName } from '../../../ui/key-names';
import { linkAt, sectionAt, structure } from './structure';

const TOKEN =
  /(?<comment>\/\/.*)|(?<string>"(?:[^"\\]|\\.)*"?)|(?<keyword>\bk_[\da-f]+)|(?<cast>\(\w+\))|(?<number>-?\.?\d[\w.-]*)/gi;

const colours = EditorView.theme({
  '.token-comment, .token-name': { color: 'var(--text-muted)', fontStyle: 'italic' },
  '.token-name': { marginLeft: '1ch', padding: '0 5px', borderRadius: '4px', background: 'var(--hover)' },
  '.token-string': { color: 'var(--accent)' },
  '.token-keyword': { color: 'var(--keyword)', fontWeight: '600' },
  '.token-cast': { color: 'var(--text-muted)' },
  '.token-number': { color: 'var(--added)' },
  '.token-link': { textDecoration: 'underline', textUnderlineOffset: '3px' },
});

const highlighting = highlightBy(TOKEN, ({ groups = {} }) => ({
  name: `token-${Object.keys(groups).find((kind) => groups[kind]) ?? ''}`,
}));

class NameWidget extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: NameWidget): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), { className: 'token-name', textContent: this.text });
  }
}

/** Shows a keyword's name unless its line ends with that name, as when it was just typed or pasted from a tutorial. */
function namesInView(path: string, { state, visibleRanges }: EditorView): DecorationSet {
  const widgets = visibleRanges.flatMap(({ from, to }) =>
    [...state.sliceDoc(from, to).matchAll(TOKEN)].flatMap(({ groups: { keyword } = {}, index }) => {
      if (keyword === undefined) return [];
      const name = keywordsIn(path, sectionAt(state, from + index)).get(parseInt(keyword.slice(2), 16));
      if (name === undefined || state.doc.lineAt(from + index).text.endsWith(`// ${name}`)) return [];
      const end = from + index + keyword.length;
      return Decoration.widget({ widget: new NameWidget(name), side: 1 }).range(end);
    }),
  );
  return Decoration.set(widgets);
}

const CASTS = [
  ['float', 'a float'],
  ['byte', 'an int, 0 to 255'],
  ['ushort', 'an int, 0 to 65,535'],
  ['f8', 'an int in one byte, shown ÷ 16'],
  ['f16', 'an int in two bytes, shown ÷ 256'],
].map(([cast = '', detail], order) => ({ label: `(${cast})`, detail, boost: -order }));

function completions(path: string): CompletionSource {
  return (context) => {
    const { state, pos, explicit } = context;
    const line = state.doc.lineAt(pos);
    const before = line.text.slice(0, pos - line.from).replace(/"(?:[^"\\]|\\.)*"/g, '');
    const word = context.matchBefore(/\(\w*|(?<![\w.)])[a-z]\w*|/i);
    if (!word || /"|\/\//.test(before) || (word.text === '' && !explicit)) return null;
    if (word.text.startsWith('(')) return { from: word.from, options: CASTS, validFor: /^\(\w*$/ };
    const options = Array.from(keywordsIn(path, sectionAt(state, pos)), ([id, name]) => ({
      label: `${formatKeyword(id)} ${name}`,
      apply: formatKeyword(id),
    }));
    return { from: word.from, options, validFor: /^\w*$/ };
  };
}

export const parseDocument = memoize((doc: Text) => parseTokens('', doc.toString()));

function hover(path: string): Extension {
  return hoverTooltip(({ state }, position) => {
    const { text, tokens } = parseDocument(state.doc);
    const index = tokens.indexAt(position);
    const from = tokens.place(index);
    const to = tokenEnd(text, from);
    if (index < 0 || position > to) return null;
    const { title, lines } = explainToken(path, tokens, index);
    const link = linkAt(state, position);
    const linkHint = link ? [`${keyName('$mod')}+click or F12 opens ${nameOf(link.target)}.`] : [];
    return helpTooltip({ from, to }, title, [...lines, ...linkHint].join('\n'));
  });
}

export const assistance = (path: string): Extension => [
  colours,
  highlighting,
  ViewPlugin.define(
    (view) => ({
      names: namesInView(path, view),
      update({ viewportChanged, state, startState }: ViewUpdate) {
        if (viewportChanged || state.field(structure) !== startState.field(structure))
          this.names = namesInView(path, view);
      },
    }),
    { decorations: ({ names }) => names },
  ),
  autocompletion({ override: [completions(path)], icons: false }),
  hover(path),
  indentUnit.of('\t'),
  EditorState.languageData.of(() => [{ commentTokens: { line: '//' } }]),
];
