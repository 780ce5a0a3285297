import { createContext, type Snippet } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { SourceState, View } from '../../core/api';
import { entranceOf, levelsAmong, outerOf } from '../../core/games/battlefield/level/folders';
import { extensionOf, parentOf, relativeTo } from '../../core/paths';
import { isError, type Place, type Problem, sortedBySeverity, withoutRepeats } from '../../core/problem';
import { unreadArchiveOf } from '../../core/registry/installs';
import { isTrackFile, trackFolders } from '../../core/games/racers/track/folders';
import {
  archiveAround,
  indexChanges,
  indexTree,
  type TreeEntry,
  type TreeIndex,
} from '../../core/source/explorer';
import type { Shown } from '../compare/comparison';
import type { Guiding } from '../demo/tasks';
import { showsFolder } from '../editors/editors';
import type { NavmeshSession } from '../games/battlefield/navmesh/session.svelte';
import type { ReplaySession } from '../games/rivals/replay/session.svelte';
import type { DebugSession } from '../games/raiders/debug/session.svelte';
import type { TrackSession } from '../games/racers/track/session.svelte';
import type { Client } from './client';
import { Explorer } from './explorer.svelte';
import { namesIn } from './source-files';
import { type OpenOptions, type Tab, Tabs } from './tabs.svelte';

export type Pane = 'sidebar' | 'inspector' | 'problems';

/** What the editor on show offers to the shell around it. */
export interface EditorHandle {
  readonly status: string;
  readonly inspector?: Snippet;
  focus(): void;
  /** Where the user is, for a note. The path is given if it is not the tab's. */
  readonly here?: () => { readonly path?: string; readonly place: Place };
  /** Takes back a part of an edit that is not finished, and says whether there was one. */
  readonly undoUnfinished?: () => boolean;
  readonly goTo?: () => void;
  readonly find?: () => void;
  readonly goToDefinition?: () => void;
  /** What it finds in the file as that is typed. */
  readonly problems?: () => readonly Problem[];
  /** Which of the last check's problems it would find itself, beyond those in its own text. */
  readonly covers?: (problem: Problem) => boolean;
  /** Says whether it could show one of its problems in place. */
  readonly reveal?: (problem: Problem) => boolean;
  readonly mend?: (problem: Problem) => void;
  readonly track?: TrackSession;
  readonly replay?: ReplaySession;
  readonly navmesh?: NavmeshSession;
  readonly debug?: DebugSession;
  readonly scenario?: { run(): Promise<void>; debug(): Promise<void> };
}

/** The open source, and how the user has arranged its view. */
export class Workspace {
  source: SourceState;
  tree: TreeIndex;
  sidebar: string;
  searchText = $state('');
  /** In place of the editor, until a file is opened. */
  comparison = $state.raw<Shown>();
  /** The demo task whose steps are on show. */
  guide = $state.raw<Guiding>();
  /** Asks the editor to take the focus as soon as it is there. */
  wantsEditorFocus = $state(false);
  #offered = $state.raw<{ tab: Tab; editor: EditorHandle }>();
  /** The same, but not state: while an editor is being torn down, state still reads as it was before. */
  #latestOffer: object | undefined;
  readonly id: number;
  readonly tabs: Tabs;
  readonly explorer: Explorer;
  readonly hiddenPanes: SvelteSet<string>;
  readonly paneSizes: View['paneSizes'];

  readonly names = $derived.by(() => namesIn(this.tree));
  /** The game's own come first. */
  readonly tracks = $derived.by(() => this.ownFirst(trackFolders(this.tree.byPath.keys())));
  readonly battlefields = $derived.by(() => levelsAmong(this.tree.byPath.keys()));
  readonly hasReplays = $derived.by(() => this.tree.entries.some(({ path }) => extensionOf(path) === 'roa'));
  readonly marks = $derived.by(() => indexChanges(this.source.changes));
  /** An editor knows its own file better than the last check of the disk does. */
  readonly problems = $derived.by(() => {
    const live = this.editor?.problems?.();
    const isInOwnText = ({ file, line, token }: Problem): boolean =>
      (line ?? token) !== undefined && file === this.tabs.active?.path;
    const isCovered = this.editor?.covers ?? isInOwnText;
    const others = this.source.problems.filter((problem) => !live || !isCovered(problem));
    return sortedBySeverity(withoutRepeats([...(live ?? []), ...others]));
  });
  readonly pending = $derived.by(() => this.source.changes.filter((change) => change.pending));
  readonly selected = $derived.by(() =>
    this.explorer.selection.flatMap((path) => this.tree.byPath.get(path) ?? []),
  );

  private constructor(
    private readonly client: Client,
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
    // A source that is one level opens on its map.
    const level = this.battlefields.find((server) => outerOf(server) === '' || server === source.root);
    if (level !== undefined && view.tabs.length === 0) this.openBattlefield(level, true);
  }

  static async load(client: Client, source: SourceState): Promise<Workspace> {
    const [entries, view] = await Promise.all([client.call('tree', {}), client.call('view', {})]);
    return new Workspace(client, source, entries, view);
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

  /** The selection, if it is exactly one thing. */
  get single(): TreeEntry | undefined {
    return this.selected.length === 1 ? this.selected[0] : undefined;
  }

  /** The folder that new things go into. */
  get targetFolder(): string {
    const [first] = this.selected;
    if (!first) return this.source.root;
    return first.kind === 'file' ? parentOf(first.path) : first.path;
  }

  /** The archive that the selection lies in, or else the only one that there is. */
  get targetArchive(): string | undefined {
    return archiveAround(this.tree, this.selected[0]?.path ?? '');
  }

  isFile(path: string): boolean {
    return (this.tree.byPath.get(path)?.kind ?? 'folder') !== 'folder';
  }

  /** An archive is both. */
  isFolder(path: string): boolean {
    return path === '' || (this.tree.byPath.get(path)?.kind ?? 'file') !== 'file';
  }

  /** The export that a path lies in, such as a copy of the game's archive. */
  exportAround(path: string): string | undefined {
    return this.source.game && unreadArchiveOf(path);
  }

  ownFirst(paths: readonly string[]): string[] {
    const { own = [], copies = [] } = Object.groupBy(paths, (path) =>
      this.exportAround(path) ? 'copies' : 'own',
    );
    return [...own, ...copies];
  }

  /** A path without the name of the lone archive that everything lies in. */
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
    // A place in a track's file that is given by its text can only be shown as text.
    const isInText = isTrackFile(path) && (options.place?.line ?? options.place?.token) !== undefined;
    this.tabs.open(path, isInText ? { ...options, editor: 'tokens' } : options);
    this.wantsEditorFocus = !options.isPreview;
  }

  openBattlefield(server: string, isPreview = false): void {
    const path = entranceOf(this.names, server);
    if (path !== undefined) this.openFile(path, { editor: 'navmesh', isPreview });
  }

  openFolder(path: string, editor: string): void {
    this.explorer.reveal(path === '' ? [] : [path]);
    this.comparison = undefined;
    this.tabs.open(path, { editor });
    this.wantsEditorFocus = true;
  }

  /** That of the active tab, once it has loaded. */
  get editor(): EditorHandle | undefined {
    return this.#offered?.tab === this.tabs.active ? this.#offered?.editor : undefined;
  }

  /** Gives the function that withdraws the offer, which may run after the next editor has made its own. */
  offerEditor(tab: Tab, editor: EditorHandle): () => void {
    const offer = (this.#offered = { tab, editor });
    this.#latestOffer = offer;
    return () => {
      if (this.#latestOffer === offer) this.#offered = undefined;
    };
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
