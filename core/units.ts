export function hexDigits(value: number, width: number): string {
  return value.toString(16).toUpperCase().padStart(width, '0');
}

export const hex = (value: number): string => `0x${hexDigits(value, 1)}`;

/** Groups digits without `Intl`, which takes longer to load than most commands take to run. */
export function formatNumber(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function formatSize(bytes: number): string {
  if (bytes < 1000) return plural(bytes, 'byte');
  if (bytes < 999_950) return `${(bytes / 1e3).toFixed(1)} KB`;
  if (bytes < 999_950_000) return `${(bytes / 1e6).toFixed(1)} MB`;
  return `${(bytes / 1e9).toFixed(1)} GB`;
}

/** Formats a time as `1:05.25`. */
export function formatTime(seconds: number): string {
  const hundredths = Math.round(100 * seconds);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

export const formatSeconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** Returns undefined for blank text, and NaN if it is not a number. A lone comma is a decimal mark. */
export function parseNumber(typed: string): number | undefined {
  const text = typed
    .trim()
    .replace(/^'/, '')
    .replace('−', '-')
    .replace(/^([^.,]*),(?=[^.,]*$)/, '$1.');
  if (text === '') return undefined;
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i.test(text) ? Number(text) : NaN;
}

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly isWhole?: boolean;
}

/** Says what is wrong with a number that was typed in a field. Blank text is accepted. */
export function typedNumberError(typed: string, { min, max, isWhole }: NumberRange): string | undefined {
  const value = parseNumber(typed);
  if (value === undefined) return undefined;
  if (/^\s*[-+−]?[1-9]\d{0,2},\d{3}\s*$/.test(typed))
    return `The comma could mark thousands or decimals. Type ${Math.round(1000 * value)} or ${value}.`;
  const isValid = value >= min && value <= max && (!isWhole || Number.isInteger(value));
  return isValid ? undefined : `Type a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}.`;
}

/** Joins words as "A, B and C". */
export const listOf = (words: readonly string[], conjunction: string): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}` : words.join();

export const alternatives = (words: readonly string[]): string => listOf(words, 'or');

export const capitalize = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());
