// Walks tokens as the game's loader would, and reports where the loader would stop.
import { LIMITS } from '../../../limits';
import { formatNumber } from '../../../units';
import { CODE } from './codes';
import { ADD_OR_DELETE, errorAt, type TokenProblem, wrongCount, wrongKind } from './problems';
import type { FileSchema, Keys, List, Schema, Value } from './schema';
import { formatToken, PUNCTUATION, formatKeyword } from './notation';
import type { Tokens } from './tokens';

const KIND_NAMES = { int: 'an int', float: 'a float', string: 'a string' };

/** Called for each value with its field, and with its record number in the innermost list. */
type ValueListener = (index: number, field: Value, record: number | undefined) => void;

/** The kind of each value of a record that is only numbers. Undefined for any other. */
function numberKindsOf(schema: Schema): Value['kind'][] | undefined {
  if (schema.is === 'value') return schema.kind === 'string' ? undefined : [schema.kind];
  const parts = schema.is === 'sequence' ? schema.parts.map(numberKindsOf) : [undefined];
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Each match method returns false if it loses its place. The rest of the enclosing braces is then skipped. */
class Matcher {
  readonly problems: TokenProblem[] = [];
  #at = 0;
  #record: number | undefined;

  constructor(
    private readonly tokens: Tokens,
    private readonly onValue: ValueListener | undefined,
  ) {}

  matchFile({ keys, required }: FileSchema): void {
    const seen = this.#matchKeys(keys, true);
    if (required === undefined || seen.has(required)) return;
    const message = `The file has no ${formatKeyword(required)}, and the game stops without it.`;
    this.#report('missing-section', 0, message, 'Add it.');
  }

  #add(problem: TokenProblem): void {
    if (this.problems.length <= LIMITS.damageRead) this.problems.push(problem);
  }

  #report(code: string, token: number, message: string, remedy: string): false {
    this.#add(errorAt(code, token, message, remedy));
    return false;
  }

  #reportExpected(what: string): false {
    const found =
      this.#at < this.tokens.length ? formatToken(this.tokens, this.#at).slice(0, 40) : 'the end of the file';
    const message = `The game expects ${what} here but finds ${found}, and stops.`;
    return this.#report('unexpected-token', this.#at, message, ADD_OR_DELETE);
  }

  #matchPunctuation(code: number): boolean {
    if (this.tokens.code(this.#at) !== code) return this.#reportExpected(PUNCTUATION.get(code) ?? '');
    this.#at++;
    return true;
  }

  get #isAtCloser(): boolean {
    return this.#at >= this.tokens.length || this.tokens.code(this.#at) === CODE.closeBrace;
  }

  #match(schema: Schema): boolean {
    switch (schema.is) {
      case 'value':
        return this.#matchValue(schema);
      case 'optional':
        return this.tokens.kind(this.#at) !== 'string' || this.#matchValue(schema.value);
      case 'sequence':
        for (const part of schema.parts) if (!this.#match(part)) return false;
        return true;
      case 'keyed':
        return this.#matchKeyed(schema.keys);
      case 'list':
        return this.#matchList(schema);
      case 'block':
        return this.#matchBraced(() => {
          this.#matchKeys(schema.keys, false);
          return true;
        });
      case 'braced':
        return this.#matchBraced(() => this.#match(schema.inner));
    }
  }

  #matchValue(field: Value): boolean {
    const { tokens } = this;
    const [at, kind] = [this.#at, tokens.kind(this.#at)];
    const isOtherNumber = field.kind !== 'string' && (kind === 'int' || kind === 'float');
    if (kind !== field.kind && !(field.orString && kind === 'string')) {
      const wanted = KIND_NAMES[field.kind] + (field.label ? ` (${field.label})` : '');
      if (isOtherNumber) this.#add(wrongKind(tokens, at, `${wanted} belongs here`));
      else if (!field.orKeywords?.includes(tokens.keyword(at) ?? 0)) return this.#reportExpected(wanted);
    }
    const length = field.maxLength && tokens.string(at)?.length;
    if (length && length > field.maxLength) {
      const message = `This has ${length} characters, and the game stops at more than ${field.maxLength} here.`;
      this.#report('string-too-long', at, message, 'Shorten it.');
    }
    this.onValue?.(at, field, this.#record);
    this.#at++;
    return true;
  }

  #matchKeyed(keys: Keys): boolean {
    const keyword = this.tokens.keyword(this.#at);
    const schema = keys[keyword ?? 0];
    if (schema) {
      this.#at++;
      return this.#match(schema);
    }
    const known = Object.keys(keys).map((key) => formatKeyword(Number(key)));
    if (keyword === undefined || known.length === 1)
      return this.#reportExpected(known.length === 1 ? known.join() : 'a keyword');
    const message = `The game does not accept ${formatKeyword(keyword)} here, and stops.`;
    return this.#report('unknown-keyword', this.#at, message, `Use one of ${known.join(', ')}.`);
  }

  /** Matches keys up to the closing brace or the end of the file, and returns those that it saw. */
  #matchKeys(keys: Keys, isOpen: boolean): Set<number> {
    const { tokens } = this;
    const seen = new Set<number>();
    let isLost = false;
    while (!this.#isAtCloser) {
      const [start, keyword] = [this.#at, tokens.keyword(this.#at)];
      const isKnown = keyword !== undefined && keyword in keys;
      if (isKnown) seen.add(keyword);
      if (isKnown || !(isOpen || isLost)) isLost = !this.#matchKeyed(keys);
      if (this.#at === start)
        this.#at = 1 + (tokens.code(start) === CODE.openBrace ? tokens.closerOf(start) : start);
    }
    return seen;
  }

  #matchBraced(inside: () => boolean): boolean {
    const open = this.#at;
    if (!this.#matchPunctuation(CODE.openBrace)) return false;
    if (!inside() || !this.#matchPunctuation(CODE.closeBrace)) this.#at = this.tokens.closerOf(open) + 1;
    return true;
  }

  #matchList(list: List): boolean {
    const countAt = this.#at + 1;
    const hasHead =
      this.#matchPunctuation(CODE.openBracket) &&
      this.#matchValue({ is: 'value', kind: 'int', label: 'count' }) &&
      this.#matchPunctuation(CODE.closeBracket) &&
      (!list.name || this.#matchValue(list.name));
    return hasHead && this.#matchBraced(() => this.#matchRecords(list, countAt));
  }

  /** A model has hundreds of thousands of numbers in rows. This passes over the rows that are right, and counts them. */
  #skipPlainRecords(record: Schema): number {
    const kinds = this.onValue ? undefined : numberKindsOf(record);
    if (!kinds?.length) return 0;
    const { tokens } = this;
    let at = this.#at;
    for (let field = 0; tokens.kind(at) === kinds[field]; field = field + 1 === kinds.length ? 0 : field + 1)
      at++;
    const count = Math.floor((at - this.#at) / kinds.length);
    this.#at += count * kinds.length;
    return count;
  }

  #matchRecords({ record, min, max }: List, countAt: number): boolean {
    const outer = this.#record;
    let [count, isMatch] = [this.#skipPlainRecords(record), true];
    while (isMatch && !this.#isAtCloser) {
      this.#record = count++;
      isMatch = this.#match(record);
    }
    this.#record = outer;
    if (!isMatch) return false;
    if (count !== this.tokens.number(countAt)) this.#add(wrongCount(this.tokens, countAt, count));
    if (count < min)
      this.#report(
        'empty-list',
        countAt,
        'This list must not be empty: the game stops at a count of 0.',
        'Add a record, or remove the whole list.',
      );
    if (count > max) {
      const message = `The list has ${formatNumber(count)} records, but the game allows at most ${max}.`;
      this.#report('list-too-long', countAt, message, 'Remove some records.');
    }
    return true;
  }
}

/** The braces must balance. */
export function matchSchema(tokens: Tokens, schema: FileSchema, onValue?: ValueListener): TokenProblem[] {
  const matcher = new Matcher(tokens, onValue);
  matcher.matchFile(schema);
  return matcher.problems;
}
