import * as z from 'zod';
import { bytes, diskPath, path, takes } from '../../endpoint';
import type { TokenDocument, TokenReport } from './tokens/document';

export const REQUESTS = {
  // Reads a token file as text. The document is left out if its version equals `known`.
  tokens: takes({ path, known: z.string().optional() }).gives<{
    version: string;
    document?: TokenDocument;
  }>(),
  // Saves the whole edited text of a token file, sent as UTF-8.
  type: takes({ path, text: bytes, gesture: z.string() }).gives<{ version: string; report: TokenReport }>(),
  // Reads the files next to a compared path file on disk, so that its track can be drawn under it.
  comparedTrack: takes({ from: diskPath, path }).gives<Record<string, Uint8Array>>(),
};
