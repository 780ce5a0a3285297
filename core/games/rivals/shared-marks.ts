// A replay can be opened alone or with any folder above it, each with its own project.
// This merges the replay's marks between two such projects.
import * as z from 'zod';
import type { NewNote } from '../../history/notes';
import { NOTE } from '../../history/schemas';
import { isJsonObject, type Json, jsonKey, mergeJson } from '../../json-merge';
import { type Annotations, withPositions } from '../../marks/marks';
import { type FrameSplice, reversedSplices, splicedFrame } from '../../marks/shifts';

const SHARED = z.object({
  markers: z.array(z.json()).catch([]),
  windows: z.json().catch({}),
  /** The video and its anchors are merged as one string, since anchors mean nothing for another video. */
  video: z.string(),
  notes: z.array(z.json()),
});

type Shared = z.infer<typeof SHARED>;

/** A replay's marks as one project has them. */
export interface ProjectMarks {
  readonly annotations: Annotations;
  /** The splices that turn that project's edited replay into the file on disk. */
  readonly unapplied: readonly FrameSplice[];
}

export interface Update {
  readonly memo: Json;
  /** A note that the project already has keeps its id. */
  readonly notes: readonly Omit<NewNote, 'path'>[];
}

const noteAsJson = ({ place, text, tags, isBookmark }: NewNote): Json =>
  JSON.parse(JSON.stringify({ place, text, tags, isBookmark })) as Json;

function sharedOf({ memo, notes }: Annotations): Shared {
  const { markers, windows, video = null, anchors = [] } = isJsonObject(memo) ? memo : {};
  return SHARED.parse({ markers, windows, video: jsonKey({ video, anchors }), notes: notes.map(noteAsJson) });
}

function annotationsOf({ markers, windows, video, notes }: Shared): Annotations {
  const [attached] = JSON.parse(video) as Record<string, Json>[];
  return {
    memo: { markers, windows, ...attached },
    notes: notes.flatMap((note) => {
      const parsed = isJsonObject(note) ? NOTE.safeParse({ ...note, path: '' }).data : undefined;
      return parsed ? { ...parsed, id: 0 } : [];
    }),
  };
}

const applySplices = (annotations: Annotations, splices: readonly FrameSplice[]): Shared =>
  sharedOf(
    withPositions(annotations, ({ unit, position, slot }) =>
      unit === 'frame' ? splicedFrame(position, slot, splices) : position,
    ),
  );

const marksOnDisk = ({ annotations, unapplied }: ProjectMarks): Shared =>
  applySplices(annotations, unapplied);

/** `base` is the result of the last merge. Without a base, each side gets all of the other's marks. */
export const mergeMarks = (base: Json | undefined, mine: ProjectMarks, theirs: ProjectMarks): Shared =>
  SHARED.parse(
    mergeJson(base ?? sharedOf({ memo: undefined, notes: [] }), marksOnDisk(mine), marksOnDisk(theirs)),
  );

/** The memo and notes that a project needs in order to match the merge, or undefined if it already matches. */
export function updateFor(marks: ProjectMarks, merged: Shared): Update | undefined {
  if (jsonKey(merged) === jsonKey(marksOnDisk(marks))) return undefined;
  const toEditedFrames = (shared: Shared): Shared =>
    applySplices(annotationsOf(shared), reversedSplices(marks.unapplied));
  const { memo, notes } = marks.annotations;
  const updated = annotationsOf(
    SHARED.parse(
      mergeJson(toEditedFrames(marksOnDisk(marks)), toEditedFrames(merged), sharedOf(marks.annotations)),
    ),
  );
  const known = Map.groupBy(notes, (note) => jsonKey(noteAsJson(note)));
  return {
    memo: { ...(isJsonObject(memo) && memo), ...(isJsonObject(updated.memo) && updated.memo) },
    notes: updated.notes.map((note) => ({ ...note, id: known.get(jsonKey(noteAsJson(note)))?.pop()?.id })),
  };
}
