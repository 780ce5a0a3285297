// The JSON files of a vault, which all have one version.
import fs from 'node:fs';
import { dirname } from 'node:path';
import { refuse } from '../../core/problem';
import { decodeText } from '../../core/text/text';
import { statOf } from '../disk/stat';
import { type Checksum, flushFolder, saveJson } from '../disk/writing';

export const VAULT_VERSION = 1;
export const BAD_VAULT = 'bad-vault';

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isChecksum = (value: unknown): value is Checksum =>
  isFields(value) && typeof value.size === 'number' && typeof value.crc32 === 'number';

/** A vault may arrive with a downloaded folder, so its paths are not trusted to stay inside it. */
export const isInnerPath = (value: unknown): value is string =>
  typeof value === 'string' && value.split(/[\\/]/).every((part) => !['', '.', '..'].includes(part));

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns undefined if there is no such file. A record from a newer Brickyard is refused. */
export function loadRecord<T>(
  file: string,
  isValid: (fields: Fields) => fields is Fields & T,
): T | 'damaged' | undefined {
  if (!statOf(file)) return undefined;
  const fields = parse(decodeText(fs.readFileSync(file)).text);
  if (!isFields(fields)) return 'damaged';
  if (typeof fields.version === 'number' && fields.version > VAULT_VERSION)
    refuse({ code: BAD_VAULT, file, message: 'A newer Brickyard wrote it.', remedy: 'Update Brickyard.' });
  return fields.version === VAULT_VERSION && isValid(fields) ? fields : 'damaged';
}

export function saveRecord(file: string, record: object): void {
  saveJson(file, { version: VAULT_VERSION, ...record });
  flushFolder(dirname(file));
}
