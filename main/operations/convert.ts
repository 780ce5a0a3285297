import { fromBytes } from '../../core/binary/byte-source';
import type { Converted } from '../../core/formats/conversion';
import { joinPath, nameOf } from '../../core/paths';
import type { Outcome } from '../../core/problem';
import { loadConvert } from '../../core/registry/conversions';
import { formatSize } from '../../core/units';
import type { Reader } from '../disk/reading';
import type { CommitOptions } from '../vault/commit';
import { writeOutput } from '../vault/output-file';
import { type Located, type Named, readContent } from './contents';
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

export async function exportFile(
  { path, content, folder }: Located,
  to: string,
  options: CommitOptions,
): Promise<Outcome> {
  const convert = await loadConvert(path, to);
  const bytes = readContent(options.reader, { path, content });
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

export async function importFile(
  reader: Reader,
  { target, from, edited, ...options }: ImportRequest,
): Promise<Converted> {
  const { name, bytes } = typeof from === 'string' ? readInput(reader, from) : from;
  const convert = await loadConvert(name, target.path);
  const { files, top } = editedFiles(reader, edited);
  const like = readContent(reader, target);
  const site = { files, path: joinPath(top, target.path) };
  const converted = convert(name, bytes, { name: target.path, like, site, ...options });
  // A view would take its whole buffer along to the other thread.
  return { ...converted, bytes: converted.bytes.slice() };
}
