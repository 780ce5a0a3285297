import { fromBytes, readAll } from '../../core/binary/byte-source';
import type { Converted } from '../../core/conversion';
import { convert } from '../../core/conversions';
import type { Outcome } from '../../core/api';
import { LIMITS } from '../../core/limits';
import { joinPath, nameOf } from '../../core/paths';
import { refuse } from '../../core/problem';

import { formatSize } from '../../core/units';
import { type CommitOptions, writeOutput } from '../disk/commit';
import type { Reader } from '../disk/reading';
import { locate } from './locate';
import { type Edited, editedFiles } from './edited-files';
import type { Named } from './contents';

export interface Input {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One file, on disk or in an archive. */
export function readInput(reader: Reader, address: string): Input {
  const location = locate(reader, address);
  if (location.kind !== 'file') {
    const remedy = 'Name a file, or use "brickyard extract --convert" for many.';
    refuse({ code: 'not-a-file', file: address, message: 'This is a folder.', remedy });
  }
  const { name, source } = location;
  if (source.size > LIMITS.editedFileBytes) {
    const message = `It is over the ${formatSize(LIMITS.editedFileBytes)} that can be converted.`;
    refuse({ code: 'too-large', file: name, message, remedy: 'Use a smaller file.' });
  }
  return { name, bytes: readAll(source) };
}

export function writeConverted(
  from: string,
  to: string,
  { bytes, notes }: Converted,
  options: CommitOptions,
): Outcome {
  const written = writeOutput(to, [fromBytes(bytes)], options);
  return {
    summary: `Converted ${from} to ${to} (${formatSize(bytes.length)}).`,
    notes: [...notes, ...written],
  };
}

export function exportFile({ path, content }: Named, to: string, options: CommitOptions): Outcome {
  const bytes = readAll(options.reader.content(path, content));
  return writeConverted(nameOf(path), to, convert(path, bytes, { name: to }), options);
}

export interface ImportRequest {
  readonly target: Named;
  /** A path on disk, or what a browser has handed over. */
  readonly from: string | Input;
  readonly keepsAll: boolean;
  readonly edited: Edited;
}

export function importFile(reader: Reader, { target, from, keepsAll, edited }: ImportRequest): Converted {
  const { name, bytes } = typeof from === 'string' ? readInput(reader, from) : from;
  const { files, top } = editedFiles(reader, edited);
  const like = readAll(reader.content(target.path, target.content));
  const site = { files, path: joinPath(top, target.path) };
  const converted = convert(name, bytes, { name: target.path, like, site, keepsAll });
  // A view would take its whole buffer along to the other thread.
  return { ...converted, bytes: converted.bytes.slice() };
}
