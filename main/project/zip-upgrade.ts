// Upgrades a project of the first release to the paths that a ZIP's entries have now.
import * as z from 'zod';
import { VAULT_FOLDER } from '../../core/archive/safe-names';
import type { PathUpgrade, ProjectPaths } from '../../core/edits/zip-upgrade';
import { distinct } from '../../core/lists';
import { attachmentPath, fileOf, type Version } from '../../core/source/attachments';
import { isFileState, type State } from '../../core/source/working-tree';
import type { Sql } from '../disk/sql';
import type { Blobs } from './blobs';
import type { Memos } from './memos';
import { PATH_TABLES } from './schema';

const WAITING_KEY = 'zips to upgrade';
const WAITING = z.array(z.string()).optional().catch([]);

/** Every column that stores a path's state. */
const STATE_COLUMNS = [
  { table: 'edits', state: 'state', size: 'size' },
  { table: 'step_changes', state: 'before', size: 'before_size' },
  { table: 'step_changes', state: 'after', size: 'after_size' },
  { table: 'snapshot_files', state: 'state', size: 'size' },
];
const selectStates = STATE_COLUMNS.map(({ table, state }) => `SELECT path, ${state} AS state FROM ${table}`);
const STATES = selectStates.join(' UNION ');
const IS_ORIGIN = `path GLOB '${attachmentPath('origin', '*')}'`;

/** A temporary prefix, which no path of a source starts with. */
const ASIDE = `${VAULT_FOLDER}/`;

/** The parts of a project that the upgrade works on. */
interface Project {
  readonly blobs: Blobs;
  readonly memos: Memos;
  meta(key: string): unknown;
  setMeta(key: string, value: unknown): void;
  edits(): ProjectPaths['edits'];
  renamePaths(mapPath: (path: string) => string): void;
}

export class ZipUpgrade {
  constructor(
    private readonly sql: Sql,
    private readonly project: Project,
  ) {}

  /** The ZIPs whose entries still have their old paths. Undefined until a later release opens the project. */
  get waiting(): readonly string[] | undefined {
    return WAITING.parse(this.project.meta(WAITING_KEY));
  }

  setWaiting(archives: readonly string[]): void {
    this.project.setMeta(WAITING_KEY, archives);
  }

  renamePaths(mapPath: (path: string) => string): void {
    if (this.waiting?.length) this.setWaiting(this.waiting.map(mapPath));
  }

  paths(): ProjectPaths {
    const inTables = this.sql.column(PATH_TABLES.map((table) => `SELECT path FROM ${table}`).join(' UNION '));
    const ofMemos = this.project.memos.paths.map((path) => path.replace(/\/$/, ''));
    const states = this.sql.rows<{ path: string; state: State }>(STATES);
    return {
      all: distinct([...inTables.map(fileOf), ...ofMemos, ...this.#origins().values()]),
      files: new Set(states.filter(({ state }) => isFileState(state)).map(({ path }) => path)),
      edits: this.project.edits(),
    };
  }

  /** This must be called in a transaction. */
  apply({ moves, merged }: PathUpgrade): void {
    for (const table of distinct(STATE_COLUMNS.map((column) => column.table)))
      for (const folder of merged)
        this.sql.run(`DELETE FROM ${table} WHERE path IN (?, ?)`, folder, attachmentPath('origin', folder));
    this.#moveOrigins(moves);
    // Rename in two passes, since one entry may take the path that another leaves.
    this.project.renamePaths((path) => (moves.has(path) ? ASIDE + path : path));
    this.project.renamePaths(
      (path) => (path.startsWith(ASIDE) ? moves.get(path.slice(ASIDE.length)) : undefined) ?? path,
    );
  }

  /** The original paths of renamed files, which are stored as blobs, keyed by their hashes. */
  #origins(): Map<State, string> {
    const states = this.sql.column(`SELECT DISTINCT state FROM (${STATES}) WHERE ${IS_ORIGIN}`);
    return new Map(states.filter(isFileState).map((state) => [state, this.project.blobs.text(state)]));
  }

  #moveOrigins(moves: PathUpgrade['moves']): void {
    const replacements = new Map<State, Version>();
    for (const [old, origin] of this.#origins())
      replacements.set(old, this.project.blobs.putText(moves.get(origin) ?? origin));
    for (const { table, state, size } of STATE_COLUMNS) {
      const select = `SELECT rowid, ${state} AS old FROM ${table} WHERE ${IS_ORIGIN}`;
      const update = `UPDATE ${table} SET ${state} = ?, ${size} = ? WHERE rowid = ?`;
      for (const { rowid, old } of this.sql.rows<{ rowid: number; old: State }>(select)) {
        const version = replacements.get(old);
        if (version) this.sql.run(update, version.state, version.size, rowid);
      }
    }
  }
}
