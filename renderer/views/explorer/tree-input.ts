// Handles clicks and keys in the file tree.
import { foldCase, nameOf, parentOf } from '../../../core/paths';
import type { Row } from '../../../core/source/explorer';
import type { Workspace } from '../../state/workspace.svelte';
import { indexAfter } from '../../ui/lists/list-keys';

const TYPING_PAUSE_MS = 700;

export class TreeInput {
  #typed = '';
  #typedAt = 0;

  constructor(private readonly workspace: Workspace) {}

  click(event: MouseEvent, row: Row | undefined): void {
    const { explorer } = this.workspace;
    if (!row) explorer.select([]);
    else if (event.shiftKey) explorer.extendTo(row.path);
    else if (event.ctrlKey || event.metaKey) explorer.toggle(row.path);
    // The second click of a double click pins a file, and must not close a folder again.
    else if (event.detail < 2 || row.kind === 'file') this.#open(row, event.detail < 2);
  }

  /** Selects the row under a right click or a drag, unless it is already selected. */
  pointAt(row: Row | undefined): void {
    const { explorer } = this.workspace;
    if (!row || !explorer.selection.includes(row.path)) explorer.select(row ? [row.path] : []);
  }

  /** Returns whether the tree handled the key. */
  press(event: KeyboardEvent): boolean {
    const { explorer } = this.workspace;
    const { key, shiftKey, altKey } = event;
    const index = explorer.indexOf(explorer.cursor);
    if (event.ctrlKey || event.metaKey || altKey) {
      if (key === 'a') explorer.selectAll();
      return key === 'a';
    }

    const next = explorer.rows[indexAfter(key, index, explorer.rows.length) ?? -1];
    const row = explorer.rows[index];
    if (next && shiftKey) explorer.extendTo(next.path);
    else if (next) explorer.select([next.path]);
    else if (key === 'Escape') explorer.select([]);
    else if (row && (key === 'Enter' || key === ' ')) this.#open(row, key === ' ');
    else if (row && key === 'ArrowRight') this.#descend(row, explorer.rows[index + 1]);
    else if (row && key === 'ArrowLeft') this.#ascend(row);
    else if (key.length === 1) this.#seek(key, event.timeStamp, index);
    else return false;
    return true;
  }

  #open({ path, kind, expanded }: Row, isPreview: boolean): void {
    const { explorer } = this.workspace;
    explorer.select([path]);
    if (kind === 'file') this.workspace.openFile(path, { isPreview });
    else explorer.setExpanded(path, !expanded);
  }

  #descend(row: Row, below: Row | undefined): void {
    const { explorer } = this.workspace;
    if (row.kind !== 'file' && !row.expanded) explorer.setExpanded(row.path, true);
    else if (below && below.depth > row.depth) explorer.select([below.path]);
  }

  #ascend(row: Row): void {
    const { explorer } = this.workspace;
    if (row.expanded) explorer.setExpanded(row.path, false);
    else if (row.depth > 0) explorer.select([parentOf(row.path)]);
  }

  /** Type-ahead: selects the next name that starts with the typed letters. */
  #seek(letter: string, time: number, index: number): void {
    const { explorer } = this.workspace;
    this.#typed = (time - this.#typedAt < TYPING_PAUSE_MS ? this.#typed : '') + foldCase(letter);
    this.#typedAt = time;
    const start = Math.max(0, this.#typed.length === 1 ? index + 1 : index);
    const wrapped = [...explorer.rows.slice(start), ...explorer.rows.slice(0, start)];
    const found = wrapped.find(({ path }) => foldCase(nameOf(path)).startsWith(this.#typed));
    if (found) explorer.select([found.path]);
  }
}
