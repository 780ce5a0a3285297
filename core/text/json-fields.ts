// Reads the objects of a JSON file that people write by hand, with errors in their words.
import { nearest } from '../closest-name';
import { error, type Problem, refuseAll, truncateProblems, warning } from '../problem';
import { alternatives, formatNumber, type NumberRange, parseNumber, typedNumberError } from '../units';

/** Collects the problems of one file, so that the user can correct them all in one go. */
export class JsonReport {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];

  constructor(
    readonly file: string,
    readonly code: string,
  ) {}

  refuseErrors(): void {
    refuseAll(truncateProblems(this.errors));
  }
}

const show = (value: unknown): string =>
  typeof value === 'number' ? String(value) : JSON.stringify(value).slice(0, 40);

/** Keys and words match in any letter case. A wrong value is reported, and a stand-in is returned for it. */
export class JsonFields {
  readonly #values: Map<string, { key: string; value: unknown }>;
  readonly #known = new Set<string>();
  readonly #isObject: boolean;

  /** `subject` starts each message, as in "Point 2". */
  constructor(
    private readonly report: JsonReport,
    private readonly subject: string,
    source: unknown,
  ) {
    this.#isObject = typeof source === 'object' && source !== null && !Array.isArray(source);
    const entries = this.#isObject ? Object.entries(source as Record<string, unknown>) : [];
    this.#values = new Map(entries.map(([key, value]) => [key.trim().toLowerCase(), { key, value }]));
    if (!this.#isObject)
      this.fail(`is ${show(source)}, and not a set of fields`, 'Write it as { "name": value, … }.');
  }

  fail(message: string, remedy: string): void {
    const { file, code, errors } = this.report;
    errors.push(error({ code, file, message: `${this.subject} ${message}.`, remedy }));
  }

  get(key: string): unknown {
    this.#known.add(key);
    return this.#values.get(key.toLowerCase())?.value;
  }

  #missing(key: string): void {
    if (this.#isObject) this.fail(`has no "${key}"`, 'Add it.');
  }

  /** Without a fallback, the field is required. */
  number(key: string, range: NumberRange, fallback?: number): number {
    const given = this.get(key);
    if (given === undefined && fallback !== undefined) return fallback;
    const value = typeof given === 'string' ? parseNumber(given) : given;
    const isInRange = typeof value === 'number' && value >= range.min && value <= range.max;
    const doubt = typeof given === 'string' && isInRange ? typedNumberError(given, range) : undefined;
    if (isInRange && doubt === undefined) return value;
    const remedy = doubt ?? `Give a number from ${formatNumber(range.min)} to ${formatNumber(range.max)}.`;
    const fault = Number.isFinite(value) ? (doubt ? 'is ambiguous' : 'is out of range') : 'is not a number';
    if (given === undefined) this.#missing(key);
    else this.fail(`has "${key}": ${show(given)}, which ${fault}`, remedy);
    return range.min;
  }

  text(key: string): string | undefined {
    const given = this.get(key);
    if (typeof given === 'string' || typeof given === 'number') return String(given).trim() || undefined;
    if (given !== undefined)
      this.fail(`has "${key}": ${show(given)}, which is not text`, 'Put it in quotes.');
    return undefined;
  }

  requiredText(key: string): string {
    const text = this.text(key);
    if (text === undefined) this.#missing(key);
    return text ?? '';
  }

  /** Checks one word of a field against those that it may be. */
  word<Word extends string>(key: string, words: readonly Word[], given = this.get(key)): Word | undefined {
    const word = words.find((each) => typeof given === 'string' && each === given.trim().toLowerCase());
    if (given !== undefined && word === undefined)
      this.fail(`has ${show(given)} in "${key}", which is unknown`, `Use ${alternatives(words)}.`);
    return word;
  }

  flag(key: string): boolean | undefined {
    const given = this.get(key);
    const word = this.word(key, ['true', 'false'], typeof given === 'boolean' ? String(given) : given);
    return word && word === 'true';
  }

  list(key: string, max: number): unknown[] | undefined {
    const given = this.get(key);
    if (given === undefined) return undefined;
    if (!Array.isArray(given))
      this.fail(`has "${key}": ${show(given)}, which is not a list`, 'Put it in [ ].');
    else if (given.length <= max) return given as unknown[];
    else
      this.fail(`has ${formatNumber(given.length)} items in "${key}"`, `Keep at most ${formatNumber(max)}.`);
    return [];
  }

  /** Reads another object of the same file, and warns of the fields that `read` did not ask for. */
  child<T>(subject: string, source: unknown, read: (fields: JsonFields) => T): T {
    return readFields(this.report, subject, source, read);
  }

  warnOfUnread(): void {
    const { file, warnings } = this.report;
    const known = new Set([...this.#known].map((key) => key.toLowerCase()));
    for (const [folded, { key }] of this.#values) {
      if (known.has(folded)) continue;
      const guess = nearest(key, [...this.#known]);
      const message = `${this.subject} has the unknown field ${show(key)}, which is ignored.`;
      const remedy = guess === undefined ? 'Remove it.' : `Did you mean "${guess}"?`;
      warnings.push(warning({ code: 'unknown-field', file, message, remedy }));
    }
  }
}

export function readFields<T>(
  report: JsonReport,
  subject: string,
  source: unknown,
  read: (fields: JsonFields) => T,
): T {
  const fields = new JsonFields(report, subject, source);
  const value = read(fields);
  fields.warnOfUnread();
  return value;
}
