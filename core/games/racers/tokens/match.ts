// Walks tokens as the game's loader would, and notes where that would stop.
import { LIMITS } from '../../../limits';
import { formatNumber } from '../../../units';
import { CODE } from './codes';
import { describeToken, type TokenFinding, wrongCount, wrongKind } from './findings';
import type { Block, FileShape, Keys, List, Shape, Value } from './shape';
import { MARKS, spellKeyword } from './spelling';
import type { Tokens } from './tokens';

const ARTICLES = { int: 'an int', float: 'a float', string: 'a string' };

/** Told of each value with its field, and the record of the innermost list that it belongs to. */
export type ValueListener = (index: number, field: Value, record: number | undefined) => void;

/** Each step gives false if it has lost its place. The braces around it are then skipped. */
class Matcher {
  readonly findings: TokenFinding[] = [];
  #at = 0;
  #record: number | undefined;

  constructor(
    private readonly tokens: Tokens,
    private readonly onValue: ValueListener | undefined,
  ) {}

  file({ keys, required }: FileShape): void {
    const seen = this.#keys(keys, true);
    if (required === undefined || seen.has(required)) return;
    this.#report(
      'missing-section',
      0,
      `The file has no ${spellKeyword(required)}, and the game stops without it.`,
      'Add it.',
    );
  }

  #note(finding: TokenFinding): void {
    if (this.findings.length <= LIMITS.damageRead) this.findings.push(finding);
  }

  #report(code: string, token: number, message: string, remedy: string): false {
    this.#note({ severity: 'error', code, token, message, remedy });
    return false;
  }

  #expected(what: string): false {
    const message = `The game wants ${what} here, finds ${describeToken(this.tokens, this.#at)}, and stops.`;
    return this.#report(
      'unexpected-token',
      this.#at,
      message,
      'Add what is missing, or delete what is too much.',
    );
  }

  #mark(code: number): boolean {
    if (this.tokens.code(this.#at) !== code) return this.#expected(MARKS.get(code) ?? '');
    this.#at++;
    return true;
  }

  get #isAtCloser(): boolean {
    return this.#at >= this.tokens.length || this.tokens.code(this.#at) === CODE.closeBrace;
  }

  #shape(shape: Shape): boolean {
    switch (shape.is) {
      case 'value':
        return this.#value(shape);
      case 'optional':
        return this.tokens.kind(this.#at) !== 'string' || this.#value(shape.value);
      case 'sequence':
        for (const part of shape.parts) if (!this.#shape(part)) return false;
        return true;
      case 'keyed':
        return this.#keyed(shape.keys);
      case 'list':
        return this.#list(shape);
      case 'block':
        return this.#block(shape);
      case 'braced':
        return this.#braced(() => this.#shape(shape.inner));
    }
  }

  #value(field: Value): boolean {
    const { tokens } = this;
    const [at, kind] = [this.#at, tokens.kind(this.#at)];
    const isOtherNumber = field.kind !== 'string' && (kind === 'int' || kind === 'float');
    if (kind !== field.kind) {
      const wanted = ARTICLES[field.kind] + (field.label ? ` (${field.label})` : '');
      if (isOtherNumber) this.#note(wrongKind(tokens, at, `${wanted} belongs here`));
      else if (!field.orKeywords?.includes(tokens.keyword(at) ?? 0)) return this.#expected(wanted);
    }
    const length = field.longest && tokens.string(at)?.length;
    if (length && length > field.longest) {
      const message = `This has ${length} characters, and the game stops at more than ${field.longest} here.`;
      this.#report('string-too-long', at, message, 'Shorten it.');
    }
    this.onValue?.(at, field, this.#record);
    this.#at++;
    return true;
  }

  #keyed(keys: Keys): boolean {
    const keyword = this.tokens.keyword(this.#at);
    const shape = keys[keyword ?? 0];
    if (shape) {
      this.#at++;
      return this.#shape(shape);
    }
    const known = Object.keys(keys).map((key) => spellKeyword(Number(key)));
    if (keyword === undefined || known.length === 1)
      return this.#expected(known.length === 1 ? known.join() : 'a keyword');
    const message = `The game knows no ${spellKeyword(keyword)} here, and stops.`;
    return this.#report('unknown-keyword', this.#at, message, `Use one of ${known.join(', ')}.`);
  }

  /** Up to the closing brace or the end. Gives the keys that it met. */
  #keys(keys: Keys, isOpen: boolean): Set<number> {
    const { tokens } = this;
    const seen = new Set<number>();
    let isLost = false;
    while (!this.#isAtCloser) {
      const [start, keyword] = [this.#at, tokens.keyword(this.#at)];
      const isKnown = keyword !== undefined && keyword in keys;
      if (isKnown) seen.add(keyword);
      if (isKnown || !(isOpen || isLost)) isLost = !this.#keyed(keys);
      if (this.#at === start)
        this.#at = 1 + (tokens.code(start) === CODE.openBrace ? tokens.closerOf(start) : start);
    }
    return seen;
  }

  #braced(inside: () => boolean): boolean {
    const open = this.#at;
    if (!this.#mark(CODE.openBrace)) return false;
    if (!inside() || !this.#mark(CODE.closeBrace)) this.#at = this.tokens.closerOf(open) + 1;
    return true;
  }

  #block({ keys, isOpen }: Block): boolean {
    return this.#braced(() => {
      this.#keys(keys, isOpen);
      return true;
    });
  }

  #list(list: List): boolean {
    const countAt = this.#at + 1;
    const hasHead =
      this.#mark(CODE.openBracket) &&
      this.#value({ is: 'value', kind: 'int', label: 'count' }) &&
      this.#mark(CODE.closeBracket);
    return hasHead && this.#braced(() => this.#records(list, countAt));
  }

  #records({ record, fewest, max }: List, countAt: number): boolean {
    const outer = this.#record;
    let [count, isWhole] = [0, true];
    while (isWhole && !this.#isAtCloser) {
      this.#record = count++;
      isWhole = this.#shape(record);
    }
    this.#record = outer;
    if (!isWhole) return false;
    if (count !== this.tokens.number(countAt)) this.#note(wrongCount(this.tokens, countAt, count));
    if (count < fewest)
      this.#report('empty-list', countAt, 'The game cannot use this list empty.', 'Add a record.');
    if (count > max) {
      const message = `The list has ${formatNumber(count)} records, and the game has room for ${max}.`;
      this.#report('list-too-long', countAt, message, 'Leave some out.');
    }
    return true;
  }
}

/** The braces must balance. */
export function matchShape(tokens: Tokens, shape: FileShape, onValue?: ValueListener): TokenFinding[] {
  const matcher = new Matcher(tokens, onValue);
  matcher.file(shape);
  return matcher.findings;
}
