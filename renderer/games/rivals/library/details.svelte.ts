// The matches or the moments behind the figure that was last clicked.
import type { Counter } from '../../../../core/games/rivals/inputs/counters';
import type { Clip } from '../../../../core/games/rivals/inputs/overlay';
import type { Played } from '../../../../core/games/rivals/library/me';
import type { Measure } from '../../../../core/games/rivals/progress/measures';
import {
  firstSources,
  type FoundMoment,
  type MomentSource,
  playersToRead,
  sourcesOf,
  totalOf,
  withSources,
} from '../../../../core/games/rivals/progress/moments';
import { clockAt } from '../../../../core/games/rivals/replay/time';
import { itemAt } from '../../../../core/lists';
import type { Problem } from '../../../../core/problem';
import { formatNumber } from '../../../../core/units';
import type { App } from '../../../state/app.svelte';
import { type AttemptTrail, type Playlist, showOverlay } from '../technique/attempt-trail.svelte';

/** About this many moments are read at a time. */
const PAGE = 1000;
const NOT_READ = 'The replays could not be read';

export interface MatchList {
  readonly title: string;
  /** Latest first. */
  readonly matches: readonly Played[];
  /** The figure to show for each match. */
  readonly measure?: Measure;
}

/** Opens a moment's replay, and gives its path in the open source. */
type OpenMoment = (moment: FoundMoment) => Promise<string | undefined>;

export class MomentList implements Playlist {
  moments = $state.raw<readonly FoundMoment[]>([]);
  problems = $state.raw<readonly Problem[]>([]);
  selection = $state.raw<readonly number[]>([]);
  /** The players whose moments have not been read yet, latest match first. */
  #unread = $state.raw<readonly MomentSource[]>([]);
  #reading: Promise<void> | undefined;
  readonly total: number;

  constructor(
    private readonly app: App,
    private readonly trail: AttemptTrail,
    private readonly openMoment: OpenMoment,
    readonly title: string,
    private readonly counter: Counter,
    matches: readonly Played[],
  ) {
    const sources = sourcesOf(matches.toReversed(), counter);
    this.total = totalOf(sources);
    this.#unread = sources;
    void this.readMore();
  }

  get hasMore(): boolean {
    return this.#unread.length > 0;
  }

  get position(): string {
    return `${this.title}: ${formatNumber((this.selection[0] ?? 0) + 1)} of ${formatNumber(this.total)}`;
  }

  readMore(): Promise<void> {
    this.#reading ??= this.app
      .attempt(NOT_READ, () => this.#readPage())
      .finally(() => (this.#reading = undefined));
    return this.#reading;
  }

  async #readPage(): Promise<void> {
    const sources = firstSources(this.#unread, PAGE);
    const players = playersToRead(sources);
    const found = await this.app.client.call('findMoments', { players, counter: this.counter.name });
    this.moments = [...this.moments, ...withSources(sources, found.moments)];
    this.problems = [...this.problems, ...found.problems];
    this.#unread = this.#unread.slice(sources.length);
  }

  async open(row: number): Promise<void> {
    const { trail } = this;
    const moment = itemAt(this.moments, row);
    this.selection = [row];
    trail.counter = this.counter;
    trail.arriving = moment;
    const path = await this.openMoment(moment);
    // If the replay has gone, the next step goes on past it.
    if (path !== undefined) trail.followed = { path, list: this };
  }

  async step(direction: 1 | -1): Promise<void> {
    const row = (this.selection[0] ?? 0) + direction;
    if (row >= this.moments.length && this.hasMore) await this.readMore();
    if (row >= 0 && row < this.moments.length) await this.open(row);
    else this.app.toasts.show({ text: `This is the ${direction > 0 ? 'last' : 'first'} in the list.` });
  }

  #readSelected(): Promise<Clip[]> {
    const clips = this.selection.map((row) => {
      const { replay, player, from, to, detail } = itemAt(this.moments, row);
      const title = [player.name, replay.date.slice(0, 10), clockAt(from), detail ?? []].flat().join(' · ');
      return this.app.client.call('readClip', { path: replay.path, slot: player.slot, title, from, to });
    });
    return Promise.all(clips);
  }

  pin(): Promise<void> {
    return this.app.attempt(NOT_READ, async () => ([this.trail.pinned] = await this.#readSelected()));
  }

  /** Two selected moments are laid over each other, and one is laid over the pinned one. */
  get canOverlay(): boolean {
    return this.selection.length === 2 || (this.selection.length === 1 && this.trail.pinned !== undefined);
  }

  overlay(): Promise<void> {
    return this.app.attempt(NOT_READ, async () =>
      showOverlay(this.app, [this.trail.pinned ?? [], await this.#readSelected()].flat().slice(-2)),
    );
  }
}
