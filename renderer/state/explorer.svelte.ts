import { SvelteSet } from 'svelte/reactivity';
import { ancestorsOf } from '../../core/paths';
import { filterPaths, type Row, type TreeIndex, visibleRows } from '../../core/source/explorer';

/** The file tree's visible rows and selection. File commands act on that selection. */
export class Explorer {
  readonly expanded: SvelteSet<string>;
  selection = $state.raw<readonly string[]>([]);
  /** The row that the arrow keys move from. */
  cursor = $state<string>();
  #anchor: string | undefined;
  #filter = $state('');
  /** While filtering, folders start open, and closing them is not remembered. */
  readonly #closedInFilter = new SvelteSet<string>();

  readonly #matches = $derived.by(() => {
    const { entries, root } = this.tree();
    return this.#filter.trim() === '' ? undefined : filterPaths(entries, root, this.#filter);
  });

  readonly rows: readonly Row[] = $derived.by(() => {
    const { children, root } = this.tree();
    const matches = this.#matches;
    const isExpanded = (path: string): boolean =>
      matches ? !this.#closedInFilter.has(path) : this.expanded.has(path);
    return visibleRows(children, root, isExpanded, (path) => matches?.has(path) ?? true);
  });

  constructor(
    expanded: readonly string[],
    private readonly tree: () => TreeIndex,
  ) {
    this.expanded = new SvelteSet(expanded);
  }

  get filter(): string {
    return this.#filter;
  }

  set filter(text: string) {
    this.#filter = text;
    this.#closedInFilter.clear();
  }

  indexOf(path: string | undefined): number {
    return this.rows.findIndex((row) => row.path === path);
  }

  setExpanded(path: string, isOpen: boolean): void {
    const [set, isMember] = this.#matches ? [this.#closedInFilter, !isOpen] : [this.expanded, isOpen];
    if (isMember) set.add(path);
    else set.delete(path);
  }

  select(paths: readonly string[]): void {
    this.selection = paths;
    this.cursor = this.#anchor = paths[0];
  }

  toggle(path: string): void {
    const others = this.selection.filter((other) => other !== path);
    this.selection = others.length < this.selection.length ? others : [...others, path];
    this.cursor = this.#anchor = path;
  }

  extendTo(path: string): void {
    const to = this.indexOf(path);
    const anchor = this.indexOf(this.#anchor);
    const from = anchor < 0 ? to : anchor;
    this.selection = this.rows.slice(Math.min(from, to), Math.max(from, to) + 1).map((row) => row.path);
    this.cursor = path;
  }

  /** While filtering, selects only files, since a folder would include the files that the filter hides. */
  selectAll(): void {
    this.selection = this.rows
      .filter(({ kind }) => !this.#matches || kind === 'file')
      .map(({ path }) => path);
  }

  expandTo(paths: readonly string[]): void {
    if (paths.some((path) => this.#matches?.has(path) === false)) this.filter = '';
    for (const folder of paths.flatMap(ancestorsOf)) {
      this.expanded.add(folder);
      this.#closedInFilter.delete(folder);
    }
  }

  reveal(paths: readonly string[]): void {
    this.expandTo(paths);
    this.select(paths);
  }
}
