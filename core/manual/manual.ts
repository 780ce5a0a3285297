// The pages of `docs/`, for reading and searching in the app.
import MiniSearch from 'minisearch';
import { getOrInsert } from '../lists';
import { once } from '../memoize';
import { CONTENTS, PROBLEMS } from './links';
import { plainText, type Section, sectionsOf } from './sections';

export interface Hit {
  readonly link: string;
  readonly title: string;
  /** The title of its page, unless the hit is the page's start. */
  readonly page: string;
  readonly excerpt: string;
  /** Where the first word that matched is in the excerpt. It is empty if only a title matched. */
  readonly span: readonly [number, number];
}

interface Entry extends Omit<Hit, 'excerpt' | 'span'> {
  readonly text: string;
}

const MAX_HITS = 30;
const EXCERPT = { before: 40, length: 150 };

/** Someone who searches the manual most often wants a recipe, and seldom a file's layout. */
const WEIGHTS: readonly (readonly [RegExp, number])[] = [
  [/#next$/, 0.1],
  [/^(how-to\/|questions)/, 3],
  [/^problems/, 0.4],
  [/^(formats\/|architecture|development|performance)/, 0.2],
];

/** In a question such as "how do I undo", these would only find the wrong pages. */
const COMMON_WORDS = new Set('a an and can do does how i in is it my of the to what where why'.split(' '));

/** A plural counts as its singular. */
const searchTerm = (word: string): string | null =>
  COMMON_WORDS.has(word.toLowerCase()) ? null : word.toLowerCase().replace(/(?<=\w\w[^s])s$/, '');

function excerptOf(text: string, terms: readonly string[]): Pick<Hit, 'excerpt' | 'span'> {
  const found = [...text.matchAll(/[\p{L}\d]+/gu)].find(([word]) => terms.includes(searchTerm(word) ?? ''));
  const first = found?.index ?? 0;
  const from = first > EXCERPT.before ? text.lastIndexOf(' ', first - EXCERPT.before) + 1 : 0;
  const part = text.slice(from, from + EXCERPT.length);
  const lead = from > 0 ? '…' : '';
  const start = lead.length + first - from;
  return {
    excerpt: lead + (from + part.length < text.length ? part.replace(/\s*\S*$/, '…') : part),
    span: [start, start + (found?.[0].length ?? 0)],
  };
}

export class Manual {
  readonly #sections = new Map<string, Section[]>();

  /** `pages` has each page's Markdown, by its path. */
  constructor(private readonly pages: ReadonlyMap<string, string>) {}

  sections(page: string): readonly Section[] {
    return getOrInsert(this.#sections, page, () => sectionsOf(this.pages.get(page) ?? ''));
  }

  search(query: string): Hit[] {
    const { index, entries } = this.#index();
    const weightOf = (link: string): number => WEIGHTS.find(([pages]) => pages.test(link))?.[1] ?? 1;
    const options = { boost: { title: 4, page: 2 }, boostDocument: weightOf, prefix: true };
    // In a short word, a wrong letter makes another word.
    const results = index.search(query, { ...options, fuzzy: (term) => (term.length > 5 ? 1 : 0) });
    return results.slice(0, MAX_HITS).flatMap(({ id, terms }) => {
      const entry = entries.get(String(id));
      return entry ? { ...entry, ...excerptOf(entry.text, terms) } : [];
    });
  }

  /** A page about one code, made of its rows in the list of all. A code may mean something else in each game. */
  problemSections(code: string): Section[] {
    const meanings = this.sections(PROBLEMS).flatMap(({ title, tokens }) => {
      const rows = tokens.flatMap((token) => (token.type === 'table' ? token.rows : []));
      const found = rows.flatMap(([codes, meaning]) =>
        codes?.text.includes(`\`${code}\``) ? (meaning?.text ?? []) : [],
      );
      const introduction = tokens.flatMap(({ type, raw }) => (type === 'paragraph' ? raw : []));
      return found.length > 0 ? [`## ${title}`, ...found, ...introduction] : [];
    });
    const body = meanings.length > 0 ? meanings : ['The manual has nothing to add to its message.'];
    return sectionsOf(
      [`# Problem: \`${code}\``, ...body, `[All problems and their codes](${PROBLEMS})`].join('\n\n'),
    );
  }

  readonly #index = once(() => {
    const pages = [...this.pages.keys()].filter((page) => page !== CONTENTS);
    const all = pages.flatMap((page) =>
      this.sections(page).map(({ title, anchor, tokens }, index, [first]): Entry => {
        const text = plainText(tokens).replace(/\s+/g, ' ').trim();
        return { link: `${page}#${anchor}`, title, page: index === 0 ? '' : (first?.title ?? ''), text };
      }),
    );
    const index = new MiniSearch<Entry>({
      idField: 'link',
      fields: ['title', 'page', 'text'],
      processTerm: searchTerm,
    });
    index.addAll(all);
    return { index, entries: new Map(all.map((entry) => [entry.link, entry])) };
  });
}
