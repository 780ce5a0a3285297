// Exports a dataset: one table for each human player of each replay, and a manifest that describes them.

import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { escapeName } from '../../../core/archive/safe-names';
import { lazySource, fromBytes } from '../../../core/binary/byte-source';
import { assertRowCount, columnsOf, framesOf, writeTable } from '../../../core/games/rivals/dataset';
import type { DatasetOptions } from '../../../core/games/rivals/dataset-options';
import { hasPresses } from '../../../core/games/rivals/inputs/holds';
import { summaryOf } from '../../../core/games/rivals/library/library';
import { npySize } from '../../../core/games/rivals/npy';

import { endOf, humanInSlot, readReplay, type Replay } from '../../../core/games/rivals/replay/replay';
import { COUNTDOWN, FRAME_RATE } from '../../../core/games/rivals/replay/time';

import { joinPath } from '../../../core/paths';
import { error, ignoreRefusal, type Problem, refuseAll } from '../../../core/problem';
import { readJson, writeJson } from '../../../core/text/json';
import { plural } from '../../../core/units';
import { canonical, statOf } from '../../disk/stat';
import { type OutputOptions, writeFolder } from '../../vault/output-folder';
import { recover } from '../../vault/vaults';
import { type Batch, damageIn, PathAllocator, skipNote, treeOf } from './copies';
import {
  assertShares,
  describeLeftOut,
  describeSplit,
  labelsOf,
  matchHash,
  selectTables,
  splitMatches,
} from './dataset-selection';
import { forEachReplay, type ReplayInput } from './files';

const MANIFEST_FILE = 'dataset.json';

/** Keeps only the replay's bytes and builds each table on demand, since thousands would not fit in memory. */
function readMatch(replay: Replay, bytes: Uint8Array, options: DatasetOptions) {
  const [{ name }, end, summary] = [replay, endOf(replay), summaryOf(replay)];
  const tables = summary.players
    .filter(({ human }) => human)
    .map((player) => {
      const { inputs } = humanInSlot(replay, player.slot);
      assertRowCount(name, end, options);
      const rows = framesOf(inputs, end, options).length;
      const write = (): Uint8Array =>
        writeTable(humanInSlot(readReplay(name, bytes), player.slot).inputs, end, options);
      const size = options.format === 'npy' ? npySize(rows, columnsOf(options.form).length) : write().length;
      return { player, rows, isIdle: !hasPresses(inputs), content: lazySource(size, write) };
    });
  return { summary, hash: matchHash(replay, options.seed), tables };
}

const TABLE_PATH = /^[\d.]*\d\/(?:(?:train|validation|test)\/)?[^/\\]+\.p[1-4](?:~\d+)?\.(?:npy|csv)$/;
const LISTING = z.object({ files: z.array(z.object({ path: z.string() })) });

function earlierTables(folder: string): string[] {
  const file = join(folder, MANIFEST_FILE);
  const listing = LISTING.safeParse(
    statOf(file) && ignoreRefusal(() => readJson(file, fs.readFileSync(file), Infinity)),
  );
  return (listing.data?.files ?? []).map(({ path }) => path).filter((path) => TABLE_PATH.test(path));
}

export async function exportDataset(
  inputs: readonly ReplayInput[],
  to: string,
  options: DatasetOptions,
  tools: OutputOptions,
): Promise<Batch> {
  assertShares(options);
  const notes: Problem[] = [];
  const read: ReturnType<typeof readMatch>[] = [];
  const unread = forEachReplay(inputs, tools.progress, (replay, bytes) => {
    read.push(readMatch(replay, bytes, options));
    notes.push(...damageIn(replay));
  });
  const idle = new Set(
    read.flatMap(({ tables }) => tables.flatMap(({ player, isIdle }) => (isIdle ? player : []))),
  );
  const { isKept, skipped, warnings } = selectTables(
    read.map(({ summary }) => summary),
    idle,
    options.clean,
  );
  notes.push(...skipped, ...warnings);
  const matches = read
    .map((match) => ({
      ...match,
      tables: match.tables.filter(({ player }) => isKept(match.summary, player)),
    }))
    .filter(({ tables }) => tables.length > 0);
  if (matches.length === 0) {
    const message = 'There is no replay with inputs to export.';
    const remedy = 'Give .roa files, or a folder that contains some.';
    refuseAll([...unread, ...notes, error({ code: 'no-replays', file: '', message, remedy })]);
  }

  const { splits, warnings: splitWarnings } = splitMatches(
    matches.map(({ hash }) => hash),
    options,
  );
  notes.push(...splitWarnings);
  const isSplit = options.test > 0 || options.validation > 0;
  const paths = new PathAllocator();
  const files = matches.flatMap(({ summary, hash, tables }) =>
    tables.map(({ player, rows, content }) => {
      const [split = 'train', labels] = [splits.get(hash), labelsOf(summary, player)];
      const folder = joinPath(escapeName(summary.version), isSplit ? split : '');
      const path = paths.take(
        folder,
        `${labels.replay.replace(/\.roa$/i, '')}.p${player.slot}.${options.format}`,
      );
      return { path, pieces: [content], entry: { path, split, ...labels, rows } };
    }),
  );
  const manifest = {
    ...options,
    columns: columnsOf(options.form),
    dtype: '<i4',
    frameRate: FRAME_RATE,
    firstActionableFrame: COUNTDOWN + 1,
    files: files.map(({ entry }) => entry),
    skipped: [...unread, ...skipped].map(({ file, slot, code, message }) => ({ file, slot, code, message })),
  };

  notes.push(...recover([canonical(to)]));
  // A table left over from an earlier split would leak training data into the test set.
  const stale = new Set(earlierTables(to));
  for (const { path } of files) stale.delete(path);
  const obsolete = [...stale].filter((path) => statOf(join(to, path)));
  const removed = obsolete.length > 0 ? ` Removed ${plural(obsolete.length, 'earlier table')}.` : '';
  const shares = isSplit ? describeSplit(files.map(({ entry }) => entry.split)) : '';
  const leftOut = describeLeftOut(skipped);
  const tree = treeOf([...files, { path: MANIFEST_FILE, pieces: [fromBytes(writeJson(manifest))] }]);
  notes.push(...(await writeFolder(to, { ...tree, obsolete }, tools)));
  return {
    summary: `Wrote ${plural(files.length, 'table')} of ${plural(matches.length, 'replay')} to ${to}.${shares}${leftOut}${removed}${skipNote(unread)}`,
    notes: [...unread, ...notes],
    files: files.map(({ path }) => path),
  };
}
