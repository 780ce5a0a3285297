import Slugger from 'github-slugger';
import { lexer, type MarkedToken, type Token } from 'marked';

/** A heading of a page, and what follows it up to the next. */
export interface Section {
  readonly title: string;
  /** As GitHub makes it, so that a link works there and here. */
  readonly anchor: string;
  readonly depth: number;
  readonly tokens: readonly MarkedToken[];
}

/** No extension is in use, so every token is one of the library's own. */
const own = (tokens: readonly Token[]) => tokens as readonly MarkedToken[];

export const plainText = (tokens: readonly Token[]): string => own(tokens).map(textOf).join('');

function textOf(token: MarkedToken): string {
  if (token.type === 'image') return '';
  if (token.type === 'list') return token.items.map(({ tokens }) => `${plainText(tokens)} `).join('');
  if (token.type === 'table')
    return token.rows.map((row) => `${row.map(({ tokens }) => plainText(tokens)).join(': ')} · `).join('');
  if ('tokens' in token && token.tokens) return plainText(token.tokens);
  return 'text' in token ? token.text : ' ';
}

/** Every page starts with a heading. */
export function sectionsOf(markdown: string): Section[] {
  const slugger = new Slugger();
  const sections: (Section & { tokens: MarkedToken[] })[] = [];
  for (const token of own(lexer(markdown))) {
    if (token.type === 'heading') {
      const title = plainText(token.tokens);
      sections.push({ title, anchor: slugger.slug(title), depth: token.depth, tokens: [] });
    } else sections.at(-1)?.tokens.push(token);
  }
  return sections;
}
