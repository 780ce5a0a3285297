import { createContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { SourceState, View } from '../../core/api';
import { nameOf, parentOf, relativeTo } from '../../core/paths';
import { isError, type Place, type Problem, sortedBySeverity, uniqueProblems } from '../../core/problem';
import { overridesIn, unreadArchiveOf } from '../../core/registry/installs';
import {
  archiveAround,
  indexChanges,
  indexTree,
  type TreeEntry,
  type TreeIndex,
} from '../../core/source/explorer';
import type { Client } from './client';
import type { OpenComparison } from './comparison';
import type { EditorHandle } from './editor-handle';
import { Explorer } from './explorer.svelte';
import { SearchForm } from './search-form.svelte';
import { namesIn } from './source-files';
import { type OpenOptions, showsFolder, type Side, type Tab, Tabs } from './tabs.svelte';

export type Pane = 'sidebar' | 'inspector' | 'problems';

/** Hooks through which a game affects how files are opened. */
export interface OpeningHooks {
  /** Returns the editor for a place in a file, if the default editor cannot show that place. */
  editorAt?(path: string, place: Place): string | undefined;
  /** Opens a first tab when a source has none. */
  openFirst?(workspace: Workspace): void;
}

/** The tutorial in progress. */
export interface Guide {
  readonly tutorial: { readonly steps: readonly string[] };
  readonly step: number;
}

/** The open source, and how the user has arranged its view. */
export class Workspace {
  source: SourceState;
  tree: TreeIndex;
  sidebar: string;
  /** What was copied or cut in the file tree. */
  clipboard = $state.raw<{ paths: string[]; isCut: boolean }>();
  /** Shown in place of the editor, until a file is opened. */
  comparison = $state.raw<OpenComparison>();
  guide = $state.raw<Guide>();
  /** Asks the editor to take the focus as soon as it has loaded. */
  wantsEditorFocus = $state(false);
  #editors = $state.raw<ReadonlyMap<Tab, EditorHandle>>(new Map());
  /** A non-reactive copy, since reactive state still reads as its old value while an editor is being destroyed. */
  readonly #latestEditors = new Map<Tab, EditorHandle>();
  readonly search = new SearchForm();
  readonly id: number;
  readonly tabs: Tabs;
  readonly explorer: Explorer;
  readonly hiddenPanes: SvelteSet<string>;
  readonly paneSizes: View['paneSizes'];

  readonly names = $derived.by(() => namesIn(this.tree));
  readonly marks = $derived.by(() => indexChanges(this.source.changes));
  /** The editor's live problems replace those of the last full check, which may be out of date. */
  readonly problems = $derived.by(() => {
    const live = this.editor?.problems?.();
    const isInOwnText = ({ file, line, token }: Problem): boolean =>
      (line ?? token) !== undefined && file === this.tabs.active?.path;
    const isCovered = this.editor?.supersedes ?? isInOwnText;
    const others = this.source.problems.filter((problem) => !live || !isCovered(problem));
    return sortedBySeverity(uniqueProblems([...(live ?? []), ...others]));
  });
  readonly pending = $derived.by(() => this.source.changes.filter((change) => change.pending));
  readonly selected = $derived.by(() =>
    this.explorer.selection.flatMap((path) => this.tree.byPath.get(path) ?? []),
  );

  private constructor(
    private readonly client: Client,
    private readonly games: readonly OpeningHooks[],
    source: SourceState,
    entries: readonly TreeEntry[],
    view: View,
  ) {
    this.id = source.id;
    this.source = $state.raw(source);
    this.tree = $state.raw(indexTree(entries, source.root));
    this.sidebar = $state(view.sidebar);
    this.paneSizes = $state(view.paneSizes);
    this.hiddenPanes = new SvelteSet(view.hiddenPanes);
    this.tabs = new Tabs(view, (tab) => (showsFolder(tab) ? this.isFolder(tab.path) : this.isFile(tab.path)));
    this.explorer = new Explorer(view.expanded, () => this.tree);
    if (this.tabs.active) this.explorer.select([this.tabs.active.path]);
    if (source.problems.some(isError)) this.hiddenPanes.delete('problems');
    if (view.tabs.length === 0) for (const game of games) game.openFirst?.(this);
  }

  static async load(client: Client, games: readonly OpeningHooks[], source: SourceState): Promise<Workspace> {
    const [entries, view] = await Promise.all([client.call('tree', {}), client.call('view', {})]);
    return new Workspace(client, games, source, entries, view);
  }

  async update(source: SourceState): Promise<void> {
    if (source.treeRevision !== this.source.treeRevision) {
      this.tree = indexTree(await this.client.call('tree', {}), source.root);
    }
    this.source = source;
  }

  get view(): View {
    return {
      ...this.tabs.saved,
      expanded: [...this.explorer.expanded],
      sidebar: this.sidebar,
      hiddenPanes: [...this.hiddenPanes],
      paneSizes: $state.snapshot(this.paneSizes),
    };
  }

  get selectedPaths(): string[] {
    return this.selected.map(({ path }) => path);
  }

  /** The selected entry, if there is exactly one. */
  get single(): TreeEntry | undefined {
    return this.selected.length === 1 ? this.selected[0] : undefined;
  }

  /** The folder that new files and folders go into. */
  get targetFolder(): string {
    const [first] = this.selected;
    if (!first) return this.source.root;
    return first.kind === 'file' ? parentOf(first.path) : first.path;
  }

  /** The archive that contains the selection, or else the source's only archive. */
  get targetArchive(): string | undefined {
    return archiveAround(this.tree, this.selected[0]?.path ?? '');
  }

  isFile(path: string): boolean {
    return (this.tree.byPath.get(path)?.kind ?? 'folder') !== 'folder';
  }

  /** An archive counts as both a file and a folder. */
  isFolder(path: string): boolean {
    return path === '' || (this.tree.byPath.get(path)?.kind ?? 'file') !== 'file';
  }

  /** Returns the archive that contains this path, if it is an exported copy, which the game does not read. */
  enclosingExport(path: string): string | undefined {
    return this.source.game === undefined ? undefined : unreadArchiveOf(path);
  }

  /** For a copy of a file that the game does not read, a few words that say which overrides it. */
  overrideOf(path: string): string | undefined {
    return overridesIn(this.names)(path);
  }

  /** Removes the archive's name from a path, if the source is a single archive. */
  shortPath(path: string): string {
    const { root } = this.source;
    return path.startsWith(`${root}/`) && root !== '' ? relativeTo(root, path) : path;
  }

  togglePane(pane: Pane): void {
    if (!this.hiddenPanes.delete(pane)) this.hiddenPanes.add(pane);
  }

  showSidebar(view: string): void {
    this.sidebar = view;
    this.hiddenPanes.delete('sidebar');
  }

  openFile(path: string, options: OpenOptions = {}): void {
    this.explorer.reveal([path]);
    if (!this.isFile(path)) return;
    this.comparison = undefined;
    const { place } = options;
    const needed = place && this.games.map((game) => game.editorAt?.(path, place)).find(Boolean);
    this.tabs.open(path, { ...options, editor: needed ?? options.editor });
    this.wantsEditorFocus = !options.isPreview;
  }

  openFolder(path: string, editor: string): void {
    this.explorer.reveal(path === '' ? [] : [path]);
    this.comparison = undefined;
    this.tabs.open(path, { editor });
    this.wantsEditorFocus = true;
  }

  showAs(tab: Tab, editor: string): void {
    if (showsFolder(tab)) this.openFolder(tab.path, editor);
    else this.openFile(tab.path, { editor });
  }

  /** The active tab's editor, once it has loaded. */
  get editor(): EditorHandle | undefined {
    const { active } = this.tabs;
    return active && this.#editors.get(active);
  }

  /** Returns a function that unregisters the editor. It is safe to call after the next editor has registered. */
  registerEditor(tab: Tab, editor: EditorHandle): () => void {
    const latest = this.#latestEditors;
    this.#editors = new Map(latest.set(tab, editor));
    return () => {
      if (latest.get(tab) === editor && latest.delete(tab)) this.#editors = new Map(latest);
    };
  }

  titleOf({ title, path }: Tab): string {
    return title ?? (nameOf(path) || this.source.title);
  }

  /** Makes a side's editor the one that commands and the inspector are about. */
  focusSide(side: Side): void {
    if (side === this.tabs.focusedSide) return;
    this.tabs.focusedSide = side;
    if (this.tabs.active) this.explorer.reveal([this.tabs.active.path]);
  }

  activate(tab: Tab | undefined): void {
    this.comparison = undefined;
    if (!tab) return;
    this.tabs.activate(tab);
    this.explorer.reveal([tab.path]);
    this.wantsEditorFocus = true;
  }

  closeTabs(tabs: readonly Tab[]): void {
    this.tabs.close(tabs);
    this.activate(this.tabs.active);
  }
}

export const [useWorkspace, provideWorkspace] = createContext<Workspace>();
