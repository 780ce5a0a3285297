// What the last build wrote, by which the next one tells the user's own edits from its files.
import * as z from 'zod';
import { findIn, type Folder } from '../../../files';
import { ignoreRefusal } from '../../../problem';
import { readJson, writeJson } from '../../../text/json';
import { RECORD_FILE } from '../install';

/** The numbers are CRC-32s. */
const RECORD = z.object({
  version: z.literal(1),
  name: z.string(),
  /** Of the design as Brickyard writes it. A track from Blender, or a copy of one of the game's, has none. */
  design: z.number().optional(),
  /** Of the design's rows of bricks, for each layout. */
  rows: z.array(z.number()),
  files: z.record(z.string(), z.number()),
});
export type BuildRecord = z.infer<typeof RECORD>;

/** A record that cannot be read counts as none, and then a build replaces nothing without asking. */
export function readRecord({ files, path }: Folder): BuildRecord | undefined {
  const found = findIn(files, path, RECORD_FILE);
  const bytes = found === undefined ? undefined : files.read(found);
  return bytes && ignoreRefusal(() => RECORD.safeParse(readJson(RECORD_FILE, bytes)).data);
}

export const writeRecord = (record: BuildRecord): Uint8Array => writeJson(record);
