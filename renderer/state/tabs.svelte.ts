import type { View } from '../../core/api';
import { isAtOrInside } from '../../core/paths';
import type { Place } from '../../core/problem';

/** The editor that the file's format asks for. */
export const DEFAULT_EDITOR = 'auto';

/** The only editor that shows a folder. */
export const GALLERY = 'gallery';

export const showsFolder = ({ editor }: { editor: string }): boolean => editor === GALLERY;

export class Tab {
  editor = $state(DEFAULT_EDITOR);
  /** A title that the editor sets in place of the file's name. */
  title = $state<string>();
  /** The files that the editor shows together with this one. Their changes mark the tab too. */
  companions = $state.raw<readonly string[]>([]);
  /** A preview tab is replaced by the next preview. */
  isPreview = $state(false);
  /** A place for the editor to go to. The editor clears it on arrival. */
  place = $state.raw<Place>();
  /** Cursor and scroll positions that editors save when the tab is left. */
  readonly memory: Record<string, number | undefined> = {};

  constructor(
    readonly path: string,
    editor = DEFAULT_EDITOR,
  ) {
    this.editor = editor;
  }
}

export interface OpenOptions {
  readonly editor?: string;
  readonly place?: Place;
  readonly isPreview?: boolean;
}

export class Tabs {
  /** Includes the tabs of deleted files, so that undo brings those tabs back too. */
  #all = $state.raw<readonly Tab[]>([]);
  #chosen = $state.raw<Tab>();

  constructor(
    view: View,
    private readonly exists: (tab: Tab) => boolean,
  ) {
    this.#all = view.tabs.map(({ path, editor }) => new Tab(path, editor));
    this.#chosen = this.#all[view.activeTab];
  }

  get shown(): readonly Tab[] {
    return this.#all.filter((tab) => this.exists(tab));
  }

  /** The chosen tab, or its nearest neighbour if its file no longer exists. */
  get active(): Tab | undefined {
    const index = this.#chosen ? this.#all.indexOf(this.#chosen) : 0;
    const byNearness = [...this.#all.slice(0, index + 1).reverse(), ...this.#all.slice(index + 1)];
    return byNearness.find((tab) => this.exists(tab));
  }

  get saved(): Pick<View, 'tabs' | 'activeTab'> {
    const { shown, active } = this;
    return {
      tabs: shown.map(({ path, editor }) => ({ path, editor })),
      activeTab: active ? shown.indexOf(active) : 0,
    };
  }

  open(path: string, { editor, place, isPreview = false }: OpenOptions = {}): void {
    const known = this.#all.find((tab) => tab.path === path);
    const tab = known ?? new Tab(path);
    if (!known) {
      const preview = isPreview ? this.#all.findIndex((other) => other.isPreview) : -1;
      this.#all = preview < 0 ? [...this.#all, tab] : this.#all.with(preview, tab);
    }
    tab.isPreview = isPreview && (known?.isPreview ?? true);
    tab.editor = editor ?? tab.editor;
    tab.place = place;
    this.#chosen = tab;
  }

  activate(tab: Tab): void {
    this.#chosen = tab;
  }

  pin(tab: Tab): void {
    tab.isPreview = false;
  }

  clearPlace(tab: Tab): void {
    tab.place = undefined;
  }

  /** Returns the tab this many steps from the active one, wrapping around. */
  neighbour(steps: number): Tab | undefined {
    const { shown, active } = this;
    return active && shown.at((shown.indexOf(active) + steps) % shown.length);
  }

  close(closing: readonly Tab[]): void {
    const { shown, active } = this;
    const kept = shown.filter((tab) => !closing.includes(tab));
    if (active && closing.includes(active)) this.#chosen = kept[shown.indexOf(active)] ?? kept.at(-1);
    this.#all = this.#all.filter((tab) => !closing.includes(tab));
  }

  /** Adds a tab at the new path for each tab at or inside a moved one. `find` gives the path's actual letter case. */
  follow(from: string, to: string, find: (path: string) => string | undefined): void {
    this.#all = this.#all.flatMap((tab) => {
      const path = isAtOrInside(tab.path, from) ? find(to + tab.path.slice(from.length)) : undefined;
      if (path === undefined) return tab;
      const known = this.#all.find((other) => other.path === path);
      const moved = known ?? new Tab(path, tab.editor);
      if (tab === this.#chosen) this.#chosen = moved;
      return known ? tab : [tab, moved];
    });
  }
}
