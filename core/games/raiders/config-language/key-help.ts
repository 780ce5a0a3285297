// What a key is for, and what kind of value it takes. See docs/formats/rock-raiders-files.md.

export type ValueKind =
  | 'boolean'
  | 'number'
  | 'text'
  | 'block'
  | 'file'
  | 'level'
  | 'textures'
  | 'rockFall'
  | 'theme'
  | 'monster'
  | 'type'
  | 'object'
  | 'event'
  | 'activity'
  | 'other';

export interface KeyHelp {
  readonly name: string;
  readonly value: ValueKind;
  readonly help: string;
  /** For a file, the extension that it has. */
  readonly extension?: string;
}

/** The keys of one kind of block, by their names in lower case. */
export type KeyTable = ReadonlyMap<string, KeyHelp>;

/** A file's kind is written as its extension, with the dot. */
export type KeyRow = readonly [name: string, value: ValueKind | `.${string}`, help: string];

const isExtension = (value: KeyRow[1]): value is `.${string}` => value.startsWith('.');

export const keyTable = (rows: readonly KeyRow[]): KeyTable =>
  new Map(
    rows.map(([name, value, help]) => [
      name.toLowerCase(),
      isExtension(value) ? { name, help, value: 'file', extension: value.slice(1) } : { name, help, value },
    ]),
  );
