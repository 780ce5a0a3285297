import * as z from 'zod';
import { bytes, diskPath, path, takes } from '../../endpoint';
import type { Problem } from '../../problem';
import type { Build } from './design/build/outcome';
import { THEME_NAMES } from './design/design';
import type { TokenDocument, TokenReport } from './tokens/document';

export const REQUESTS = {
  // Reads a token file as text. The document is left out if its version equals `known`.
  tokens: takes({ path, known: z.string().optional() }).gives<{
    version: string;
    document?: TokenDocument;
  }>(),
  // Saves the whole edited text of a token file, sent as UTF-8.
  type: takes({ path, text: bytes, gesture: z.string() }).gives<{ version: string; report: TokenReport }>(),
  // Works out a track's files for a folder of the source, from a design there, or a design or model on disk.
  buildTrack: takes({
    from: z.union([z.object({ path }), z.object({ disk: diskPath })]),
    // Among `tracks`, it is the folder that was built under the track's name, or else a free one.
    to: z.union([z.object({ folder: path }), z.object({ tracks: path })]),
    name: z.string().optional(),
    theme: z.enum(THEME_NAMES).optional(),
  }).gives<Build & { name: string; folder: string }>(),
  // Converts a model on disk to files for a track's folder, which has the names in `taken`.
  importScenery: takes({ from: diskPath, taken: z.array(z.string()) }).gives<{
    model: string;
    files: Map<string, Uint8Array>;
    notes: Problem[];
  }>(),
  // Reads the files next to a compared path file on disk, so that its track can be drawn under it.
  comparedTrack: takes({ from: diskPath, path }).gives<Record<string, Uint8Array>>(),
};
