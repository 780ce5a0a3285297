// Version 2 of a project did not record where a renamed file came from. Its steps still show that.
import { movesByContent } from '../../core/edits/moves';
import { attachmentPath, isAttachment, NOTHING } from '../../core/source/attachments';
import { ABSENT, type State } from '../../core/source/working-tree';
import type { Sql } from '../disk/sql';
import type { Blobs } from './blobs';
import type { Memos } from './memos';

interface ChangeRow {
  readonly step: number;
  readonly undone: number;
  readonly path: string;
  readonly before: State;
  readonly after: State;
}

/** Selects the renames that the edits alone show, for a project whose history has been cleared. */
const FORGOTTEN = `
  SELECT 0 AS step, 0 AS undone, path, before, after FROM (
    SELECT path, coalesce(upon, base) AS before,
      coalesce((SELECT before FROM step_changes WHERE path = edits.path ORDER BY step LIMIT 1), state) AS after
    FROM edits
  ) WHERE before <> after`;

const STEPS = 'SELECT step, undone, path, before, after FROM step_changes JOIN steps ON id = step';
const ADD_CHANGE = 'INSERT OR IGNORE INTO step_changes VALUES (?, ?, ?, ?, ?, ?, NULL)';
const SET_EDIT = 'INSERT OR REPLACE INTO edits (path, state, size, base) VALUES (?, ?, ?, ?)';

/** Adds the origins to the steps and the edits, and gives a renamed file the memo that it left behind. */
export function recoverOrigins(sql: Sql, blobs: Blobs, memos: Memos): void {
  const rows = sql.rows<ChangeRow>(`${FORGOTTEN} UNION ALL ${STEPS} ORDER BY step, path`);
  const origins = new Map<string, string>();
  const store = (origin: string | undefined) => (origin === undefined ? NOTHING : blobs.putText(origin));

  function setOrigin({ step, undone, path }: ChangeRow, origin: string | undefined): void {
    if (origin === origins.get(path)) return;
    const [at, before, after] = [attachmentPath('origin', path), store(origins.get(path)), store(origin)];
    if (step > 0) sql.run(ADD_CHANGE, step, at, before.state, before.size, after.state, after.size);
    if (!undone) sql.run(SET_EDIT, at, after.state, after.size, ABSENT);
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
