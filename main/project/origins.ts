// Version 2 of a project did not record where a renamed file came from. Its steps still show that.
import type Database from 'better-sqlite3';
import { fromBytes } from '../../core/binary/byte-source';
import { movesByContent } from '../../core/edits/moves';
import { attachmentPath, isAttachment, NOTHING, type Version } from '../../core/source/attachments';
import { ABSENT, type State } from '../../core/source/working-tree';
import { hashOf } from '../disk/hash';
import type { Blobs } from './blobs';
import type { Memos } from './memos';

interface ChangeRow {
  readonly step: number;
  readonly undone: number;
  readonly path: string;
  readonly before: State;
  readonly after: State;
}

/** The renames that the edits show by themselves, for a history that has been forgotten. */
const FORGOTTEN = `
  SELECT 0 AS step, 0 AS undone, path, before, after FROM (
    SELECT path, coalesce(upon, base) AS before,
      coalesce((SELECT before FROM step_changes WHERE path = edits.path ORDER BY step LIMIT 1), state) AS after
    FROM edits
  ) WHERE before <> after`;

const STEPS = 'SELECT step, undone, path, before, after FROM step_changes JOIN steps ON id = step';

/** Adds the origins to the steps and the edits, and gives a renamed file the memo that it left behind. */
export function recoverOrigins(database: Database.Database, blobs: Blobs, memos: Memos): void {
  const rows = database.prepare<[], ChangeRow>(`${FORGOTTEN} UNION ALL ${STEPS} ORDER BY step, path`).all();
  const addChange = database.prepare('INSERT OR IGNORE INTO step_changes VALUES (?, ?, ?, ?, ?, ?, NULL)');
  const setEdit = database.prepare(
    'INSERT OR REPLACE INTO edits (path, state, size, base) VALUES (?, ?, ?, ?)',
  );
  const origins = new Map<string, string>();

  function stored(origin: string | undefined): Version {
    if (origin === undefined) return NOTHING;
    const bytes = new TextEncoder().encode(origin);
    const state = hashOf(fromBytes(bytes));
    blobs.put(state, bytes);
    return { state, size: bytes.length };
  }

  function setOrigin({ step, undone, path }: ChangeRow, origin: string | undefined): void {
    if (origin === origins.get(path)) return;
    const [at, before, after] = [attachmentPath('origin', path), stored(origins.get(path)), stored(origin)];
    if (step > 0) addChange.run(step, at, before.state, before.size, after.state, after.size);
    if (!undone) setEdit.run(at, after.state, after.size, ABSENT);
    if (origin === undefined) origins.delete(path);
    else origins.set(path, origin);
  }

  const files = rows.filter(({ path }) => !isAttachment(path));
  for (const changes of Map.groupBy(files, ({ step }) => step).values()) {
    const sources = new Map(Array.from(movesByContent(changes), ([from, to]) => [to, from]));
    for (const change of changes) {
      const from = sources.get(change.path);
      if (from === undefined) continue;
      const origin = origins.get(from) ?? from;
      setOrigin(change, origin === change.path ? undefined : origin);
      for (const end of change.undone ? [] : ['', '/']) {
        if (memos.get(change.path + end) !== undefined) continue;
        memos.set(change.path + end, memos.get(from + end));
        memos.set(from + end, undefined);
      }
    }
    for (const change of changes) if (change.after === ABSENT) setOrigin(change, undefined);
  }
}
