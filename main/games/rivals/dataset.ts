// Exports a dataset: one table for each human player of each replay, and a manifest that describes them.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { escapeName } from '../../../core/archive/safe-names';
import { lazySource, fromBytes } from '../../../core/binary/byte-source';
import { assertRowCount, columnsOf, framesOf, writeTable } from '../../../core/games/rivals/dataset';
import type { DatasetOptions } from '../../../core/games/rivals/dataset-options';
import { npySize } from '../../../core/games/rivals/npy';
import { stageTitle } from '../../../core/games/rivals/replay/match';
import { characterTitle } from '../../../core/games/rivals/replay/player';
import { endOf, humansIn, readReplay, type Replay } from '../../../core/games/rivals/replay/replay';
import { COUNTDOWN, FRAME_RATE } from '../../../core/games/rivals/replay/time';
import { distinct, itemAt } from '../../../core/lists';
import { joinPath } from '../../../core/paths';
import { error, ignoreRefusal, type Problem, refuseAll, warning } from '../../../core/problem';
import { readJson, writeJson } from '../../../core/text/json';
import { plural } from '../../../core/units';
import { canonical, statOf } from '../../disk/stat';
import { type OutputOptions, writeFolder } from '../../vault/output-folder';
import { recover } from '../../vault/vaults';
import { type Batch, damageIn, PathAllocator, skipNote, treeOf } from './copies';
import { forEachReplay, type ReplayInput } from './files';

const MANIFEST_FILE = 'dataset.json';

/** Keeps only the replay's bytes and builds each table on demand, since thousands would not fit in memory. */
function tablesOf(replay: Replay, bytes: Uint8Array, options: DatasetOptions) {
  const { name, match } = replay;
  const [end, stage, { version }] = [endOf(replay), stageTitle(match), match];
  return humansIn(replay).map(({ slot, inputs, facts }, index) => {
    const write = (): Uint8Array =>
      writeTable(itemAt(humansIn(readReplay(name, bytes)), index).inputs, end, options);
    assertRowCount(name, end, options);
    const rows = framesOf(inputs, end, options).length;
    const size = options.format === 'npy' ? npySize(rows, columnsOf(options.form).length) : write().length;
    const entry = { replay: basename(name), slot, character: characterTitle(facts), stage, version, rows };
    return { entry, content: lazySource(size, write) };
  });
}

/** Copies of a match have the same hash, however they were renamed or saved, and so land on one side of the split. */
function matchHash({ players }: Replay, seed: number): string {
  return createHash('sha256')
    .update([seed, ...players.map(({ inputs }) => inputs.text)].join('\n'))
    .digest('hex');
}

const TABLE_PATH = /^[\d.]*\d\/(?:(?:train|test)\/)?[^/\\]+\.p[1-4](?:~\d+)?\.(?:npy|csv)$/;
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
  const notes: Problem[] = [];
  const matches: { hash: string; tables: ReturnType<typeof tablesOf> }[] = [];
  const unread = forEachReplay(inputs, tools.progress, (replay, bytes) => {
    const tables = tablesOf(replay, bytes, options);
    notes.push(...damageIn(replay));
    if (tables.length > 0) matches.push({ hash: matchHash(replay, options.seed), tables });
    else {
      const message = 'It has no human player, and so no inputs.';
      notes.push(warning({ code: 'no-inputs', file: replay.name, message, remedy: 'It is left out.' }));
    }
  });
  if (matches.length === 0) {
    const message = 'There is no replay with inputs to export.';
    const remedy = 'Give .roa files, or a folder that contains some.';
    refuseAll([...unread, ...notes, error({ code: 'no-replays', file: '', message, remedy })]);
  }

  const hashes = distinct(matches.map(({ hash }) => hash)).sort();
  const forTesting = new Set(hashes.slice(0, Math.round(hashes.length * options.test)));
  const paths = new PathAllocator();
  const files = matches.flatMap(({ hash, tables }) =>
    tables.map(({ entry, content }) => {
      const split = forTesting.has(hash) ? 'test' : 'train';
      const folder = joinPath(escapeName(entry.version), options.test > 0 ? split : '');
      const name = `${entry.replay.replace(/\.roa$/i, '')}.p${entry.slot}.${options.format}`;
      const path = paths.take(folder, name);
      return { path, pieces: [content], entry: { path, split, ...entry } };
    }),
  );
  const manifest = {
    ...options,
    columns: columnsOf(options.form),
    dtype: '<i4',
    frameRate: FRAME_RATE,
    firstActionableFrame: COUNTDOWN + 1,
    files: files.map(({ entry }) => entry),
    skipped: unread.map(({ file, message }) => ({ file, message })),
  };

  notes.push(...recover([canonical(to)]));
  // A table left over from an earlier split would leak training data into the test set.
  const stale = new Set(earlierTables(to));
  for (const { path } of files) stale.delete(path);
  const obsolete = [...stale].filter((path) => statOf(join(to, path)));
  const removed = obsolete.length > 0 ? ` Removed ${plural(obsolete.length, 'earlier table')}.` : '';
  const tree = treeOf([...files, { path: MANIFEST_FILE, pieces: [fromBytes(writeJson(manifest))] }]);
  notes.push(...(await writeFolder(to, { ...tree, obsolete }, tools)));
  return {
    summary: `Wrote ${plural(files.length, 'table')} of ${plural(matches.length, 'replay')} to ${to}.${removed}${skipNote(unread)}`,
    notes: [...unread, ...notes],
    files: files.map(({ path }) => path),
  };
}
