import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRrb, writeRrb } from '../../../core/games/racers/paths/rrb';
import { jamOf } from '../../support/archives';
import { anEdit, applyEdit } from '../../support/path-edits';
import { scratch } from '../../support/scratch';
import { filesIn, SAMPLE_TRACK, trackOf } from '../../support/tracks';
import { openWorkbench } from '../../support/workbench';

test('undoing any edits of a path gives its first bytes', async () => {
  const files = filesIn(SAMPLE_TRACK);
  const { ground } = trackOf(files).course;
  const bench = await openWorkbench(scratch({ 'LEGO.JAM': jamOf(Object.fromEntries(files)) }));
  const path = 'LEGO.JAM/R1_F_0.RRB';
  const read = async () => new Uint8Array(Buffer.from(await bench.text(path), 'latin1'));

  await fc.assert(
    fc.asyncProperty(fc.array(anEdit, { minLength: 1, maxLength: 5 }), async (edits) => {
      for (const edit of edits) {
        const file = readRrb(path, await read());
        const bytes = writeRrb(applyEdit(file.path, ground, edit), file);
        await bench.edit('put', { label: edit.kind, files: [{ path, bytes }] });
        expect(Buffer.compare(await read(), bytes)).toBe(0);
      }
      while ((await bench.state()).undo) await bench.call('undo');
      expect(Buffer.compare(await read(), files.get('R1_F_0.RRB'))).toBe(0);
      expect(await bench.changes()).toEqual([]);
    }),
    { numRuns: 20 },
  );
});
