import { fromBytes } from '../../core/binary/byte-source';
import type { Converted } from '../../core/formats/conversion';
import { STANDARD_CODEC } from '../../core/formats/picture-codec';
import { joinPath, nameOf } from '../../core/paths';
import { writeWindowsBmp } from '../../core/pictures/windows-bmp';
import { ignoreRefusal, type Outcome, requireIntact } from '../../core/problem';
import { loadConvert } from '../../core/registry/conversions';
import { loadPictureCodec } from '../../core/registry/picture-codec';
import { formatSize } from '../../core/units';
import type { CommitOptions } from '../vault/commit';
import { writeOutput } from '../vault/output-file';
import { type LocatedFile, type FileContent, readContent } from './contents';
import { siteOnDisk } from './disk-files';
import { type Edited, editedFiles } from './edited-files';
import { type Input, readInput } from './input';

export function writeConverted(from: string, to: string, result: Converted, options: CommitOptions): Outcome {
  const written = writeOutput(to, [fromBytes(result.bytes)], { ...options, mayReplaceInput: true });
  const summary = `Converted ${from} to ${to} (${formatSize(result.bytes.length)}).`;
  return { summary, notes: [...result.notes, ...written] };
}

export async function exportFile(
  request: LocatedFile & { to: string },
  options: CommitOptions,
): Promise<Outcome> {
  const { path, folder, to } = request;
  const convert = await loadConvert(path, to);
  const bytes = readContent(options.reader, request);
  const origin = siteOnDisk(options.reader, folder, path);
  return writeConverted(nameOf(path), to, convert(path, bytes, { name: to, origin }), options);
}

/** A picture of a game's own kind as an ordinary BMP, which paint programs can open. Undefined for any other file. */
export async function editableCopy(
  file: FileContent,
  { reader }: CommitOptions,
): Promise<Uint8Array | undefined> {
  const codec = await loadPictureCodec();
  const picture = ignoreRefusal(() => requireIntact(codec.read(file.path, readContent(reader, file))));
  if (!picture || STANDARD_CODEC.kinds.some(({ id }) => id === picture.container)) return undefined;
  return writeWindowsBmp(picture, picture.bitsPerPixel).slice();
}

export interface ImportRequest {
  readonly target: FileContent;
  /** A path on disk, or a file that a browser has uploaded. */
  readonly from: string | Input;
  readonly keepsAll: boolean;
  readonly flips?: boolean;
  readonly edited: Edited;
}

export async function importFile(request: ImportRequest, { reader }: CommitOptions): Promise<Converted> {
  const { target, from, edited, ...options } = request;
  const { name, bytes } = typeof from === 'string' ? readInput(reader, from) : from;
  const convert = await loadConvert(name, target.path);
  const { files, top } = editedFiles(reader, edited);
  const like = readContent(reader, target);
  const site = { files, path: joinPath(top, target.path) };
  const converted = convert(name, bytes, { name: target.path, like, site, ...options });
  // Copy the bytes, since posting a view to another thread would send its whole buffer.
  return { ...converted, bytes: converted.bytes.slice() };
}
