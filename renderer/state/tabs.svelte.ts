import type { View } from '../../core/api';
import { isAtOrInside } from '../../core/paths';
import type { Place } from '../../core/problem';

/** The editor that the file's format asks for. */
export const DEFAULT_EDITOR = 'auto';

/** The only editor that shows a folder. */
export const GALLERY = 'gallery';

export const showsFolder = ({ editor }: { editor: string }): boolean => editor === GALLERY;

const SIDES = ['left', 'right'] as const;

export type Side = (typeof SIDES)[number];

export class Tab {
  side = $state<Side>('left');
  editor = $state(DEFAULT_EDITOR);
  /** A title that the editor sets in place of the file's name. */
  title = $state<string>();
  /** The files that the editor shows together with this one. Their changes mark the tab too. */
  companions = $state.raw<readonly string[]>([]);
  /** The editors that can show the file, once it has been described. */
  editors = $state.raw<readonly { readonly id: string; readonly title: string }[]>([]);
  /** A preview tab is replaced by the next preview. */
  isPreview = $state(false);
  /** A place for the editor to go to. The editor clears it on arrival. */
  place = $state.raw<Place>();
  /** Cursor and scroll positions that editors save when the tab is left. */
  readonly memory: Record<string, number | undefined> = {};

  constructor(
    readonly path: string,
    editor = DEFAULT_EDITOR,
    side: Side = 'left',
  ) {
    this.side = side;
    this.editor = editor;
  }
}

export interface OpenOptions {
  readonly editor?: string;
  readonly place?: Place;
  readonly isPreview?: boolean;
  /** Opens it beside the editor that is in front. */
  readonly isToSide?: boolean;
}

/** A file has one tab, on one of the two sides. A side is shown while it has a tab or the focus. */
export class Tabs {
  /** Includes the tabs of deleted files, so that undo brings those tabs back too. */
  #all = $state.raw<readonly Tab[]>([]);
  readonly #chosen = $state<Partial<Record<Side, Tab>>>({});
  focusedSide = $state<Side>('left');

  constructor(
    view: View,
    private readonly exists: (tab: Tab) => boolean,
  ) {
    this.#all = view.tabs.map(
      ({ path, editor, isRight }) => new Tab(path, editor, isRight ? 'right' : 'left'),
    );
    for (const tab of [this.#all[view.otherTab ?? -1], this.#all[view.activeTab]])
      if (tab) this.activate(tab);
  }

  get shown(): readonly Tab[] {
    return SIDES.flatMap((side) => this.shownOn(side));
  }

  get sides(): readonly Side[] {
    return SIDES.filter((side) => side === this.focusedSide || this.frontOn(side));
  }

  get otherSide(): Side {
    return this.focusedSide === 'left' ? 'right' : 'left';
  }

  /** The tab that commands act on. */
  get active(): Tab | undefined {
    return this.frontOn(this.focusedSide);
  }

  get saved(): Pick<View, 'tabs' | 'activeTab' | 'otherTab'> {
    const { shown } = this;
    const [active, other] = [this.focusedSide, this.otherSide].flatMap((side) => this.frontOn(side) ?? []);
    return {
      tabs: shown.map(({ path, editor, side }) => ({
        path,
        editor,
        ...(side === 'right' && { isRight: true }),
      })),
      activeTab: active ? shown.indexOf(active) : 0,
      ...(other && { otherTab: shown.indexOf(other) }),
    };
  }

  shownOn(side: Side): readonly Tab[] {
    return this.#all.filter((tab) => tab.side === side && this.exists(tab));
  }

  /** A side's chosen tab, or its nearest neighbour if its file no longer exists. */
  frontOn(side: Side): Tab | undefined {
    const chosen = this.#chosen[side];
    const index = chosen ? this.#all.indexOf(chosen) : 0;
    const byNearness = [...this.#all.slice(0, index + 1).reverse(), ...this.#all.slice(index + 1)];
    return byNearness.find((tab) => tab.side === side && this.exists(tab));
  }

  open(path: string, { editor, place, isPreview = false, isToSide }: OpenOptions = {}): void {
    const known = this.#all.find((tab) => tab.path === path);
    // A side that was opened empty is waiting for a file, even one that has a tab already.
    const isWaiting = this.active === undefined;
    const side = isToSide && !isWaiting ? this.otherSide : this.focusedSide;
    const tab = known ?? new Tab(path, DEFAULT_EDITOR, side);
    if (!known) {
      const preview = isPreview ? this.#all.findIndex((other) => other.isPreview && other.side === side) : -1;
      this.#all = preview < 0 ? [...this.#all, tab] : this.#all.with(preview, tab);
    } else if (isToSide === true || isWaiting) tab.side = side;
    tab.isPreview = isPreview && (known?.isPreview ?? true);
    tab.editor = editor ?? tab.editor;
    tab.place = place;
    this.activate(tab);
  }

  activate(tab: Tab): void {
    this.#chosen[tab.side] = tab;
    this.focusedSide = tab.side;
  }

  /** Moves the active tab to the other side. If it is the only tab, the other side opens empty. */
  split(): void {
    const { active, otherSide } = this;
    if (!active) return;
    this.pin(active);
    if (this.shown.length > 1) {
      active.side = otherSide;
      this.activate(active);
    } else {
      this.join();
      this.focusedSide = 'right';
    }
  }

  join(): void {
    const front = this.active ?? this.frontOn(this.otherSide);
    this.#all = SIDES.flatMap((side) => this.#all.filter((tab) => tab.side === side));
    for (const tab of this.#all) tab.side = 'left';
    this.focusedSide = 'left';
    if (front) this.activate(front);
  }

  pin(tab: Tab): void {
    tab.isPreview = false;
  }

  offerEditors(tab: Tab, editors: Tab['editors']): void {
    tab.editors = editors;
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
    for (const side of SIDES) {
      const [shown, front] = [this.shownOn(side), this.frontOn(side)];
      const kept = shown.filter((tab) => !closing.includes(tab));
      if (front && closing.includes(front)) this.#chosen[side] = kept[shown.indexOf(front)] ?? kept.at(-1);
    }
    this.#all = this.#all.filter((tab) => !closing.includes(tab));
    if (!this.active) this.join();
  }

  /** Adds a tab at the new path for each tab at or inside a moved one. `find` gives the path's actual letter case. */
  follow(from: string, to: string, find: (path: string) => string | undefined): void {
    this.#all = this.#all.flatMap((tab) => {
      const path = isAtOrInside(tab.path, from) ? find(to + tab.path.slice(from.length)) : undefined;
      if (path === undefined) return tab;
      const known = this.#all.find((other) => other.path === path);
      const moved = known ?? new Tab(path, tab.editor);
      moved.side = tab.side;
      if (tab === this.#chosen[tab.side]) this.#chosen[tab.side] = moved;
      return known ? tab : [tab, moved];
    });
  }
}
