import { extensionOf } from '../../../paths';
import { hexDigits } from '../../../units';
import { CODE } from './codes';
import TABLE from './keywords.json' with { type: 'json' };
import type { Tokens } from './tokens';

interface Entry {
  readonly purpose: string;
  readonly top: Readonly<Record<string, { name: string; inside: Readonly<Record<string, string>> }>>;
}

const BY_EXTENSION = new Map<string, Entry>(Object.entries(TABLE));

export const purposeOf = (path: string): string | undefined => BY_EXTENSION.get(extensionOf(path))?.purpose;

/** Returns keyword names by id. An id's meaning depends on the extension and on the enclosing top-level keyword. */
export function keywordsIn(path: string, section: number | undefined): Map<number, string> {
  const top = BY_EXTENSION.get(extensionOf(path))?.top ?? {};
  const names =
    section === undefined
      ? Object.entries(top).map(([id, { name }]) => [id, name] as const)
      : Object.entries(top[hexDigits(section, 2)]?.inside ?? {});
  return new Map(names.map(([id, name]) => [parseInt(id, 16), name]));
}

/** Tracks the brace depth and section while a stream is read in order, so that keywords can be named. */
export class Nesting {
  depth = 0;
  /** The latest keyword outside all braces. */
  section = 0;
  readonly #top: Map<number, string>;
  readonly #inside = new Map<number, Map<number, string>>();

  constructor(
    private readonly path: string,
    private readonly tokens: Tokens,
  ) {
    this.#top = keywordsIn(path, undefined);
  }

  /** Call this for every token but numbers, in order. */
  advance(index: number): void {
    const code = this.tokens.code(index);
    if (code === CODE.openBrace) this.depth++;
    else if (code === CODE.closeBrace) this.depth = Math.max(0, this.depth - 1);
    else if (this.depth === 0) this.section = this.tokens.keyword(index) ?? this.section;
  }

  nameOf(keyword: number): string | undefined {
    if (this.depth === 0) return this.#top.get(keyword);
    const names = this.#inside.get(this.section) ?? keywordsIn(this.path, this.section);
    this.#inside.set(this.section, names);
    return names.get(keyword);
  }
}
