// The edits that the page can ask for. Each becomes one step.
import * as z from 'zod';
import { anyFile, bytes, diskPath, path } from './endpoint';
import { HISTORY_POINT } from './history/schemas';
import { FRAME_SPLICE } from './marks/shifts';

const paths = z.array(path);

/** The fields of a request to convert and import a file that another program made. */
export const IMPORTING = {
  path,
  from: anyFile,
  // Whether colours and sample rate are kept, rather than fitted to the file that is replaced.
  keepsAll: z.boolean(),
  // Whether a picture is turned upside down.
  flips: z.optional(z.boolean()),
};

export const SEARCH = z.object({
  text: z.string().max(1000),
  matchesCase: z.boolean().optional(),
  isWholeWord: z.boolean().optional(),
  isRegex: z.boolean().optional(),
  // Patterns for the files to search, as `fileFilter` reads them.
  files: z.string().max(1000).optional(),
});

export const REPLACING = { search: SEARCH, replacement: z.string().max(1000) };

export const EDIT_REQUEST = z.discriminatedUnion('kind', [
  // Writes that carry the same gesture are one step.
  z.object({ kind: z.literal('write'), path, bytes, gesture: z.string().optional() }),
  z.object({ kind: z.literal('replace'), path, from: diskPath }),
  z.object({
    kind: z.literal('create'),
    folder: path,
    name: z.string(),
    what: z.enum(['file', 'folder']),
    text: z.string().optional(),
  }),
  z.object({
    kind: z.literal('add'),
    folder: path,
    from: z.array(diskPath),
    contentsOnly: z.boolean().optional(),
  }),
  // A browser gives the bytes of dropped files but not their paths. An item without bytes is a folder.
  z.object({
    kind: z.literal('upload'),
    folder: path,
    files: z.array(z.object({ path, bytes: bytes.optional() })),
  }),
  // Creates or replaces several files in one step. An item without bytes is deleted.
  z.object({
    kind: z.literal('put'),
    label: z.string(),
    files: z.array(z.object({ path, bytes: bytes.optional(), splices: z.array(FRAME_SPLICE).optional() })),
    gesture: z.string().optional(),
  }),
  z.object({ kind: z.literal('import'), ...IMPORTING }),
  z.object({ kind: z.literal('discardDraft'), path }),
  z.object({ kind: z.literal('rename'), path, name: z.string() }),
  z.object({ kind: z.literal('move'), paths, folder: path }),
  // Without a folder, each copy goes beside its original.
  z.object({ kind: z.literal('copy'), paths, folder: path.optional() }),
  z.object({ kind: z.literal('replaceText'), paths, ...REPLACING }),
  z.object({ kind: z.literal('delete'), paths }),
  z.object({ kind: z.literal('revert'), paths }),
  z.object({ kind: z.literal('takeTheirs'), paths }),
  z.object({ kind: z.literal('goBack'), point: HISTORY_POINT, path: path.optional() }),
]);
