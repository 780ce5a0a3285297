// Lays out tables and data for formats in which either may be at any offset.
import {
  type ByteRange,
  type ByteSource,
  fromBytes,
  sameContent,
  findGaps,
  windowOf,
} from '../binary/byte-source';
import { getOrInsert } from '../lists';

export interface Block {
  readonly size: number;
  /** The block's range in the old archive, if it was there. */
  readonly oldRange: ByteRange | undefined;
  /** The block's offset in the new archive, set by `arrange`. */
  offset: number;
}

export interface DataBlock extends Block {
  readonly content: ByteSource;
}

export interface TableBlock extends Block {
  /** Called once every block has its offset. */
  render(): Uint8Array;
}

/** The old archive, with the range of each table and file that it had. */
export interface OldLayout {
  readonly source: ByteSource;
  readonly used: readonly ByteRange[];
}

type AnyBlock = DataBlock | TableBlock;

export function dataBlock(content: ByteSource, oldRange: ByteRange | undefined): DataBlock {
  return { content, size: content.size, oldRange, offset: 0 };
}

const contentOf = (block: AnyBlock): ByteSource =>
  'content' in block ? block.content : fromBytes(block.render());

const oldOffset = (block: Block): number => block.oldRange?.offset ?? 0;

/**
 * Puts every block back where it was. That fails if anything was added, removed or resized, or if
 * blocks that overlapped no longer agree on their common bytes.
 */
function keepOldOffsets(blocks: readonly AnyBlock[], size: number): ByteSource[] | undefined {
  if (blocks.some((block) => block.size !== block.oldRange?.size)) return undefined;
  for (const block of blocks) block.offset = oldOffset(block);

  const pieces: ByteSource[] = [];
  let furthest = fromBytes(new Uint8Array());
  let end = 0;
  for (const block of blocks.filter(({ size }) => size > 0)) {
    if (block.offset > end) return undefined;
    const content = contentOf(block);
    const overlap = Math.min(block.size, end - block.offset);
    if (overlap > 0) {
      const written = windowOf(furthest, furthest.size - (end - block.offset), overlap);
      if (!sameContent(written, windowOf(content, 0, overlap))) return undefined;
    }
    if (block.size > overlap) {
      pieces.push(overlap === 0 ? content : windowOf(content, overlap));
      furthest = content;
      end = block.offset + block.size;
    }
  }
  return end === size ? pieces : undefined;
}

/** Writes blocks back to back. Files that shared their data still do if their contents are equal. */
function backToBack(blocks: readonly AnyBlock[]): ByteSource[] {
  const written: AnyBlock[] = [];
  const writtenByOldRange = new Map<string, DataBlock[]>();
  let end = 0;
  for (const block of blocks) {
    if ('content' in block && block.oldRange && block.size > 0) {
      const sharers = getOrInsert(
        writtenByOldRange,
        `${block.oldRange.offset}+${block.oldRange.size}`,
        () => [],
      );
      const duplicate = sharers.find(({ content }) => sameContent(content, block.content));
      if (duplicate) {
        block.offset = duplicate.offset;
        continue;
      }
      sharers.push(block);
    }
    block.offset = end;
    end += block.size;
    written.push(block);
  }
  return written.map(contentOf);
}

/**
 * The pieces of an archive. The first table starts it; old blocks and the gaps between them keep
 * their order; new tables follow the last old one, and new data goes before the trailer.
 */
export function arrange(
  tables: readonly TableBlock[],
  data: readonly DataBlock[],
  old: OldLayout | undefined,
): ByteSource[] {
  if (!old) return backToBack([...tables, ...data]);

  const { source, used } = old;
  const gaps = findGaps(used, source.size).map((gap) =>
    dataBlock(windowOf(source, gap.offset, gap.size), gap),
  );
  const everything = [...tables, ...data, ...gaps];
  const kept = everything.filter((block) => block.oldRange).sort((a, b) => oldOffset(a) - oldOffset(b));
  const unmoved = kept.length === everything.length && keepOldOffsets(kept, source.size);
  if (unmoved) return unmoved;

  const afterTables = kept.findLastIndex((block) => 'render' in block) + 1;
  const trailer = gaps.find((gap) => oldOffset(gap) + gap.size === source.size);
  const beforeTrailer = trailer ? kept.indexOf(trailer) : kept.length;
  return backToBack([
    ...kept.slice(0, afterTables),
    ...tables.filter((table) => !table.oldRange),
    ...kept.slice(afterTables, beforeTrailer),
    ...data.filter((block) => !block.oldRange),
    ...kept.slice(beforeTrailer),
  ]);
}
