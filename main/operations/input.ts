import { refuse } from '../../core/problem';
import { readWhole } from '../../core/whole-file';
import type { Reader } from '../disk/reading';
import { locate } from './locate';

export interface Input {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Reads one file, on disk or in an archive. */
export function readInput(reader: Reader, address: string): Input {
  const location = locate(reader, address);
  if (location.kind !== 'file') {
    const remedy = 'Name a file, or use "brickyard extract --convert" for many.';
    refuse({ code: 'not-a-file', file: address, message: 'This is a folder.', remedy });
  }
  const { name, source } = location;
  return { name, bytes: readWhole(name, source) };
}
