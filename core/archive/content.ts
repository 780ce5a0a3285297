import { type ByteSource, lazySource, windowOf } from '../binary/byte-source';
import { joinPath } from '../paths';
import type { Archive, ArchiveFile, Extent, Unpacker } from './archive';
import { assertUnpackedSize } from './guards';

export function unpackedOnDemand(file: string, { size }: Extent, unpack: () => Uint8Array): ByteSource {
  return lazySource(size, () => {
    assertUnpackedSize(file, size);
    return unpack();
  });
}

/** The content at an extent of an archive. `file` is the entry's name in problems. */
export function contentAt(
  file: string,
  archive: ByteSource,
  extent: Extent,
  unpacker?: Unpacker,
): ByteSource {
  const { offset, storedSize, packing } = extent;
  if (!packing) return windowOf(archive, offset, storedSize);
  if (!unpacker) throw new Error(`Nothing unpacks "${packing.kind}".`);
  return unpacker.contentAt(file, archive, extent, packing);
}

export function contentOf(archive: Archive, file: ArchiveFile): ByteSource {
  return contentAt(joinPath(archive.name, file.path), archive.source, file, archive.format.unpacker);
}
