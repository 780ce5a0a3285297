// The structure of token text, for the editor's outline, folding and keyword names.
import { TextPlaces } from '../../../../text/text-places';
import { closersOf, countBefore } from '../check';
import { CODE } from '../codes';
import { Nesting } from '../keywords';
import { formatKeyword } from '../notation';
import type { TokenText } from './parse';

interface Heading {
  readonly title: string;
  readonly line: number;
  readonly isSection: boolean;
  /** The number of records, if the heading is a list. */
  readonly count?: number;
}

export interface Outline {
  readonly headings: readonly Heading[];
  /** The offsets of each pair of braces, in the order that they open. */
  readonly blocks: readonly (readonly [open: number, close: number])[];
  /** The outermost pairs, each with the keyword that it belongs to. */
  readonly sections: readonly (readonly [open: number, close: number, keyword: number])[];
}

const MAX_HEADINGS = 2000;

/** The headings are the top-level keywords and the named records directly inside them. */
export function outlineOf(path: string, { text, tokens }: TokenText): Outline {
  const [nesting, places, closers] = [new Nesting(path, tokens), new TextPlaces(text), closersOf(tokens)];
  const headings: Heading[] = [];
  const blocks: [number, number][] = [];
  const sections: [number, number, number][] = [];
  for (const index of tokens.landmarks) {
    nesting.advance(index);
    if (tokens.code(index) === CODE.openBrace) {
      const closer = closers.get(index);
      const [open, close] = [tokens.place(index), closer === undefined ? text.length : tokens.place(closer)];
      if (closer !== undefined) blocks.push([open, close]);
      if (nesting.depth === 1) sections.push([open, close, nesting.section]);
    }

    const keyword = nesting.depth < 2 && headings.length < MAX_HEADINGS ? tokens.keyword(index) : undefined;
    if (keyword === undefined) continue;
    const isSection = nesting.depth === 0;
    const recordName = tokens.code(index + 2) === CODE.openBrace ? tokens.string(index + 1) : undefined;
    const title = isSection ? (nesting.nameOf(keyword) ?? formatKeyword(keyword)) : recordName;
    if (title === undefined) continue;
    const { line } = places.at(tokens.place(index));
    headings.push({ title, line, isSection, count: countBefore(tokens, index + 4) });
  }
  return { headings, blocks, sections };
}
