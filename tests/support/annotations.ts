import { openWorkbench } from './workbench';

export const breakpointsOn = (...lines: number[]) => ({
  lines: lines.map((line) => ({ line, condition: '', hits: 1, onlyIfFiring: false })),
});

export const markersAt = (frames: Record<string, number>) => ({
  markers: Object.entries(frames).map(([name, frame]) => ({ frame, name })),
});

/** A workbench, with short ways to its memos and notes. */
export async function openAnnotated(from: string, home?: string) {
  const bench = await openWorkbench(from, home);
  const { call, state } = bench;
  const memo = (path: string) => call('memo', { path });
  return {
    ...bench,
    memo,
    saveMemo: async (path: string, saved: object, more = {}) =>
      call('saveMemo', { source: (await state()).id, path, memo: saved, ...more }),
    note: (path: string, text: string, place = {}) =>
      call('saveNote', { path, place, text, tags: [], isBookmark: false }),
    /** The path of each note, by its text. */
    notePaths: async () => Object.fromEntries((await state()).notes.map(({ text, path }) => [text, path])),
    /** Where each note is, by its text. */
    notesBy: async (unit: string) =>
      Object.fromEntries((await state()).notes.map(({ text, place }) => [text, place[unit]])),
    markers: async (path: string) =>
      Object.fromEntries(((await memo(path))?.markers ?? []).map(({ name, frame }) => [name, frame])),
    /** The problems that it has told of unasked. */
    async notices() {
      await state();
      return bench.events.flatMap(({ outcome }) => outcome?.notes ?? []);
    },
  };
}
