import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { functionNamed } from '../../../core/nerp/functions';

// The language has no nesting, and in real scripts no comment spans lines, so one pattern tells all.
const TOKEN =
  /(?<comment>\/\/.*|[;~].*|\/\*.*?\*\/)|(?<directive>^\s*#\s*[a-z]+(?:\s*[<"].*?[>"])?)|(?<label>(?<!\S):[^\s()]+|[^\s()]+:(?!\S))|(?<number>\b\d+\b)|(?<name>\w+)(?<call>\()?|(?<operator>[?<>=!+#/]+)/g;

function classOf({ groups = {} }: RegExpExecArray): string | undefined {
  if (!groups.name) return Object.keys(groups).find((kind) => groups[kind]);
  const called = functionNamed(groups.name.replace(/^_/, ''));
  if (!called) return groups.call && 'directive';
  return called.returns ? 'getter' : 'action';
}

const matcher = new MatchDecorator({
  regexp: TOKEN,
  decorate(add, from, to, match) {
    const kind = classOf(match);
    if (kind) add(from, match.groups?.call ? to - 1 : to, Decoration.mark({ class: `nerp-${kind}` }));
  },
});

const colours = EditorView.theme({
  '.nerp-comment': { color: 'var(--text-muted)', fontStyle: 'italic' },
  '.nerp-directive': { color: 'var(--keyword)' },
  '.nerp-label': { color: 'var(--warning)' },
  '.nerp-number': { color: 'var(--added)' },
  '.nerp-getter': { color: 'var(--modified)' },
  '.nerp-action': { color: 'var(--accent)' },
  '.nerp-operator': { fontWeight: '700' },
});

const plugin = ViewPlugin.define(
  (view) => ({
    marks: matcher.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = matcher.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export const highlighting = [plugin, colours];
