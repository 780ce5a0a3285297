import { fromBytes, readAll } from '../../core/binary/byte-source';
import { LIMITS } from '../../core/limits';
import type { PortableContent } from '../../core/source/tree';
import { crc32 } from '../disk/crc';
import { explain } from '../disk/os-errors';
import type { FormatTools } from '../operations/tools';
import { type Indexed, SearchIndex } from './search-index';

export interface IndexItem {
  readonly path: string;
  readonly stamp: string;
  readonly content: PortableContent;
  /** The text that the user has typed for the file, which is what its editor shows. */
  readonly typed?: string;
}

export interface IndexRequest {
  readonly file: string;
  readonly items: readonly IndexItem[];
  /** Without this, `items` lists every file, and any other is removed from the index. */
  readonly removed?: readonly string[];
}

/** The index is committed in batches, so that cancelling loses little. */
const BATCH_SIZE = 2000;

/** A file that cannot be read is indexed without text. Its own tab reports why. */
function bytesOf({ path, content }: IndexItem, { reader, formats }: FormatTools): Uint8Array | undefined {
  try {
    const source = reader.content(path, content);
    return formats.hasContents(path, source) ? readAll(source) : undefined;
  } catch (thrown) {
    explain(thrown, path);
    return undefined;
  }
}

function reindex(index: SearchIndex, item: IndexItem, known: Indexed | undefined, tools: FormatTools): void {
  const { path, stamp, typed } = item;
  const bytes = bytesOf(item, tools);
  // Apply gives every entry of an archive a new stamp, and changes only a few.
  const digest = bytes && typed === undefined ? `${bytes.length} ${crc32(bytes, 0)}` : stamp;
  if (known?.digest === digest) {
    index.restamp(path, stamp);
    return;
  }
  if (known) index.remove(path);
  index.add(path, { stamp, digest }, bytes && tools.formats.contentsOf(path, fromBytes(bytes), typed));
}

function isTooLarge({ path, content }: IndexItem, { reader, formats }: FormatTools): boolean {
  if (content.size <= LIMITS.textBytes) return false;
  try {
    return formats.hasUnreadContents(path, reader.content(path, content));
  } catch (thrown) {
    explain(thrown, path);
    return true;
  }
}

/** Returns the size of each item whose text is too large to be indexed. */
export function updateIndex({ file, items, removed }: IndexRequest, tools: FormatTools): Map<string, number> {
  SearchIndex.use(file, (index) => {
    const known = index.indexedFiles();
    const present = new Set(items.map(({ path }) => path));
    const gone = removed ?? [...known.keys()].filter((path) => !present.has(path));
    index.transaction(() => gone.forEach((path) => index.remove(path)));

    const stale = items.filter(({ path, stamp }) => known.get(path)?.stamp !== stamp);
    tools.progress.begin(stale.length);
    for (let start = 0; start < stale.length; start += BATCH_SIZE) {
      index.transaction(() => {
        for (const item of stale.slice(start, start + BATCH_SIZE)) {
          tools.progress.advance();
          reindex(index, item, known.get(item.path), tools);
        }
      });
    }
  });
  const tooLarge = items.filter((item) => isTooLarge(item, tools));
  return new Map(tooLarge.map(({ path, content }) => [path, content.size]));
}
