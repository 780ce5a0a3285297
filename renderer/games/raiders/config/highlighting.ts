import { EditorView } from '@codemirror/view';
import { booleanOf } from '../../../../core/games/raiders/config';
import { highlightBy } from '../../../editors/text/language';

// Colours go by the line, so that a slip in the pairing gets one mark, and does not recolour the rest of the file.
const TOKEN = /;.*|[^ \t;]+/g;

/** Enough of a line to find the start of any real pair. */
const LOOK_BACK = 1000;

function kindOf({ 0: token, index, input }: RegExpExecArray): string | undefined {
  if (token.startsWith(';')) return 'comment';
  if (token === '{' || token === '}') return undefined;
  const before =
    input
      .slice(Math.max(0, index - LOOK_BACK), index)
      .split(/[{}]/)
      .at(-1) ?? '';
  if (before.includes('//') || token.startsWith('//')) return 'remark';
  const wordsBefore = before.match(/[^ \t]+/g)?.length ?? 0;
  // A block's { may be on the next line.
  const opensBlock = wordsBefore === 0 ? /^[ \t]*(?:[{;]|$)/ : /^[ \t]*\{/;
  if (wordsBefore % 2 === 0) return opensBlock.test(input.slice(index + token.length)) ? 'block' : 'key';
  if (booleanOf(token.split(':')[0]) !== undefined) return 'boolean';
  return /^[-+.\d][-+.\d:,|f]*$/.test(token) ? 'number' : 'text';
}

const marks = highlightBy(TOKEN, (match) => {
  const kind = kindOf(match);
  return kind ? { name: `config-${kind}` } : undefined;
});

const colours = EditorView.theme({
  '.config-comment': { color: 'var(--text-muted)', fontStyle: 'italic' },
  '.config-remark': { color: 'var(--warning)' },
  '.config-block': { color: 'var(--keyword)', fontWeight: '600' },
  '.config-boolean': { color: 'var(--modified)' },
  '.config-number': { color: 'var(--added)' },
  '.config-text': { color: 'var(--accent)' },
  '.config-link .config-text, .config-link .config-key, .config-link .config-block, .config-link': {
    textDecoration: 'underline',
    textUnderlineOffset: '3px',
  },
  '.config-unread': { textDecoration: 'line-through' },
});

export const highlighting = [marks, colours];
