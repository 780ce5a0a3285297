import { EditorView } from '@codemirror/view';
import { functionNamed } from '../../../../core/games/raiders/nerp/functions';
import { highlightBy } from '../../../editors/text/language';

// The language has no nesting, and in real scripts no comment spans lines, so one pattern tells all.
const TOKEN =
  /(?<comment>\/\/.*|[;~].*|\/\*.*?\*\/)|(?<directive>^\s*#\s*[a-z]+(?:\s*[<"].*?[>"])?)|(?<label>(?<!\S):[^\s()]+|[^\s()]+:(?!\S))|(?<number>\b\d+\b)|(?<name>\w+)(?<call>\()?|(?<operator>[?<>=!+#/]+)/g;

function classOf({ groups = {} }: RegExpExecArray): string | undefined {
  if (!groups.name) return Object.keys(groups).find((kind) => groups[kind]);
  const called = functionNamed(groups.name.replace(/^_/, ''));
  if (!called) return groups.call && 'directive';
  return called.returns ? 'getter' : 'action';
}

const marks = highlightBy(TOKEN, (match) => {
  const kind = classOf(match);
  return kind ? { name: `nerp-${kind}`, length: match.groups?.name?.length } : undefined;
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

export const highlighting = [marks, colours];
