// Notes, tags and bookmarks, on a file or a place in it.
import type * as z from 'zod';
import { distinct } from '../lists';
import { extensionOf, nameOf } from '../paths';
import type { Query } from '../text/search';
import { hex } from '../units';
import type { NOTE } from './schemas';

export type NewNote = z.infer<typeof NOTE>;
export type Note = NewNote & { readonly id: number };

const TAG = /[^\s,;#\u200B\uFEFF]+/g;

/** Parses typed tags, with or without #, separated by spaces or commas. */
export const tagsIn = (typed: string): string[] => distinct(typed.normalize().toLowerCase().match(TAG) ?? []);

/** Returns an empty string for a note on a whole file. */
export function describePlace({ path, place }: Pick<NewNote, 'path' | 'place'>): string {
  const { offset, line, node, frame, face } = place;
  if (node !== undefined) return node < 0 ? 'the start' : `node ${node}`;
  if (frame !== undefined) return `frame ${frame}`;
  if (face !== undefined) return `face ${face}`;
  if (line !== undefined) return extensionOf(path) === 'srf' ? `string ${line - 1}` : `line ${line}`;
  return offset === undefined ? '' : hex(offset);
}

export const describeNote = ({ text, tags, isBookmark }: NewNote): string =>
  [text.replace(/\s+/g, ' ').trim() || (isBookmark ? 'Bookmark' : ''), ...tags.map((tag) => `#${tag}`)]
    .join(' ')
    .trim();

export const deletionLabel = ({ path }: NewNote): string => `Delete a note on ${nameOf(path)}`;

export function notesMatching(notes: readonly Note[], query: Query): Note[] {
  const textOf = (note: Note): string => `${describeNote(note)}${note.isBookmark ? ' bookmark' : ''}`;
  return notes.filter((note) => query.inText('', textOf(note).normalize(), false).length > 0);
}
