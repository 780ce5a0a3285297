import { refuseAll } from '../../core/problem';
import { parseTokens } from '../../core/racers/tokens/parse';
import { writeFlat } from '../../core/racers/tokens/write';

export type DemoFiles = Record<string, Uint8Array>;

export function tokenFile(text: string): Uint8Array {
  const { tokens, errors } = parseTokens('demo', text);
  refuseAll(errors);
  return writeFlat(tokens);
}

export const listOf = (keyword: string, records: readonly string[]): string =>
  `${keyword} [${records.length}] { ${records.join(' ')} }`;

/** From 0 to 1, and always the same for the same place. */
export const noise = (x: number, y: number): number =>
  Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43_758.5453) % 1;
