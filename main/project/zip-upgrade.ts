// Moves what a project of the first release holds about a ZIP's entries to the paths that those have now.
import type Database from 'better-sqlite3';
import * as z from 'zod';
import { VAULT_FOLDER } from '../../core/archive/safe-names';
import { fromBytes } from '../../core/binary/byte-source';
import type { PathUpgrade, ProjectPaths } from '../../core/edits/zip-upgrade';
import { distinct } from '../../core/lists';
import { attachmentPath, fileOf, type Version } from '../../core/source/attachments';
import { isFileState, type State } from '../../core/source/working-tree';
import { hashOf } from '../disk/hash';
import type { Blobs } from './blobs';
import type { Memos } from './memos';
import { PATH_TABLES } from './schema';

const WAITING_KEY = 'zips to upgrade';
const WAITING = z.array(z.string()).optional().catch([]);

/** Wherever a path's state is stored. */
const STATE_COLUMNS = [
  { table: 'edits', state: 'state', size: 'size' },
  { table: 'step_changes', state: 'before', size: 'before_size' },
  { table: 'step_changes', state: 'after', size: 'after_size' },
  { table: 'snapshot_files', state: 'state', size: 'size' },
];
const STATES = STATE_COLUMNS.map(({ table, state }) => `SELECT path, ${state} AS state FROM ${table}`).join(
  ' UNION ',
);
const IS_ORIGIN = `path GLOB '${attachmentPath('origin', '*')}'`;

/** No path of a source starts so. */
const ASIDE = `${VAULT_FOLDER}/`;

/** The parts of a project that the upgrade works on. */
interface Project {
  readonly blobs: Blobs;
  readonly memos: Memos;
  meta(key: string): unknown;
  setMeta(key: string, value: unknown): void;
  edits(): ProjectPaths['edits'];
  respell(spell: (path: string) => string): void;
}

export class ZipUpgrade {
  constructor(
    private readonly database: Database.Database,
    private readonly project: Project,
  ) {}

  /** The ZIPs whose entries still go by their first paths. Unknown until a later version has opened the project. */
  get waiting(): readonly string[] | undefined {
    return WAITING.parse(this.project.meta(WAITING_KEY));
  }

  setWaiting(archives: readonly string[]): void {
    this.project.setMeta(WAITING_KEY, archives);
  }

  respell(spell: (path: string) => string): void {
    if (this.waiting?.length) this.setWaiting(this.waiting.map(spell));
  }

  paths(): ProjectPaths {
    const inTables = this.#column(PATH_TABLES.map((table) => `SELECT path FROM ${table}`).join(' UNION '));
    const ofMemos = this.project.memos.paths.map((path) => path.replace(/\/$/, ''));
    const states = this.database.prepare<[], { path: string; state: State }>(STATES).all();
    return {
      all: distinct([...inTables.map(fileOf), ...ofMemos, ...this.#origins().values()]),
      files: new Set(states.filter(({ state }) => isFileState(state)).map(({ path }) => path)),
      edits: this.project.edits(),
    };
  }

  /** To be called in a transaction. */
  carryOut({ moves, merged }: PathUpgrade): void {
    for (const table of distinct(STATE_COLUMNS.map((column) => column.table))) {
      const drop = this.database.prepare(`DELETE FROM ${table} WHERE path IN (?, ?)`);
      for (const folder of merged) drop.run(folder, attachmentPath('origin', folder));
    }
    this.#moveOrigins(moves);
    // In two goes, since one entry may take the path that another leaves.
    this.project.respell((path) => (moves.has(path) ? ASIDE + path : path));
    this.project.respell(
      (path) => (path.startsWith(ASIDE) ? moves.get(path.slice(ASIDE.length)) : undefined) ?? path,
    );
  }

  /** The first paths of renamed files, which are stored as contents, by their hashes. */
  #origins(): Map<State, string> {
    const states = this.#column(`SELECT DISTINCT state FROM (${STATES}) WHERE ${IS_ORIGIN}`);
    return new Map(states.filter(isFileState).map((state) => [state, this.project.blobs.text(state)]));
  }

  #moveOrigins(moves: PathUpgrade['moves']): void {
    const replacements = new Map<State, Version>();
    for (const [old, origin] of this.#origins()) {
      const bytes = new TextEncoder().encode(moves.get(origin) ?? origin);
      const state = hashOf(fromBytes(bytes));
      this.project.blobs.put(state, bytes);
      replacements.set(old, { state, size: bytes.length });
    }
    for (const { table, state, size } of STATE_COLUMNS) {
      const select = `SELECT rowid, ${state} AS old FROM ${table} WHERE ${IS_ORIGIN}`;
      const update = this.database.prepare(`UPDATE ${table} SET ${state} = ?, ${size} = ? WHERE rowid = ?`);
      for (const { rowid, old } of this.database.prepare<[], { rowid: number; old: State }>(select).all()) {
        const version = replacements.get(old);
        if (version) update.run(version.state, version.size, rowid);
      }
    }
  }

  #column(query: string): string[] {
    return this.database.prepare<[], string>(query).pluck().all();
  }
}
