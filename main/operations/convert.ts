import type { Outcome } from '../../core/api';
import { fromBytes } from '../../core/binary/byte-source';
import { readWhole } from '../../core/binary/whole-file';
import type { Converted } from '../../core/formats/conversion';
import { convert } from '../../core/registry/conversions';
import { joinPath, nameOf } from '../../core/paths';
import { formatSize } from '../../core/units';
import type { CommitOptions } from '../vault/commit';
import { writeOutput } from '../vault/output-file';
import type { Reader } from '../disk/reading';
import type { Located, Named } from './contents';
import { siteOnDisk } from './disk-files';
import { type Edited, editedFiles } from './edited-files';
import { type Input, readInput } from './input';

export function writeConverted(
  from: string,
  to: string,
  { bytes, notes }: Converted,
  options: CommitOptions,
): Outcome {
  const written = writeOutput(to, [fromBytes(bytes)], { ...options, mayReplaceInput: true });
  return {
    summary: `Converted ${from} to ${to} (${formatSize(bytes.length)}).`,
    notes: [...notes, ...written],
  };
}

export function exportFile({ path, content, folder }: Located, to: string, options: CommitOptions): Outcome {
  const bytes = readWhole(path, options.reader.content(path, content));
  const origin = siteOnDisk(options.reader, folder, path);
  return writeConverted(nameOf(path), to, convert(path, bytes, { name: to, origin }), options);
}

export interface ImportRequest {
  readonly target: Named;
  /** A path on disk, or what a browser has handed over. */
  readonly from: string | Input;
  readonly keepsAll: boolean;
  readonly flips?: boolean;
  readonly edited: Edited;
}

export function importFile(reader: Reader, { target, from, edited, ...options }: ImportRequest): Converted {
  const { name, bytes } = typeof from === 'string' ? readInput(reader, from) : from;
  const { files, top } = editedFiles(reader, edited);
  const like = readWhole(target.path, reader.content(target.path, target.content));
  const site = { files, path: joinPath(top, target.path) };
  const converted = convert(name, bytes, { name: target.path, like, site, ...options });
  // A view would take its whole buffer along to the other thread.
  return { ...converted, bytes: converted.bytes.slice() };
}
