import * as z from 'zod';
import { bytes, diskPath, path, takes } from '../../endpoint';
import type { TokenDocument, TokenReport } from './tokens/document';

export const REQUESTS = {
  // A token file as text. It is not sent again if its version is still the known one.
  tokens: takes({ path, known: z.string().optional() }).gives<{
    version: string;
    document?: TokenDocument;
  }>(),
  // The whole of that text, in UTF-8.
  type: takes({ path, text: bytes, gesture: z.string() }).gives<{ version: string; report: TokenReport }>(),
  // The files beside one of a comparison on disk, which show the track under a path.
  comparedTrack: takes({ from: diskPath, path }).gives<Record<string, Uint8Array>>(),
};
