// The attempts of one kind in the open replay: going from one to the next, and laying two over each other.
import type { Counter } from '../../../../core/games/rivals/inputs/counters';
import { type Clip, clipOf } from '../../../../core/games/rivals/inputs/overlay';
import { type Moment, momentsOf } from '../../../../core/games/rivals/inputs/tally';
import { isReplayName } from '../../../../core/games/rivals/replay/file-names';
import { humansIn, type Player, readReplay } from '../../../../core/games/rivals/replay/replay';
import { clockAt, type Span } from '../../../../core/games/rivals/replay/time';
import { nameOf } from '../../../../core/paths';
import { ignoreRefusal } from '../../../../core/problem';
import {
  type AttemptTrail,
  attemptTrail,
  type Playlist,
  showOverlay,
} from '../technique/attempt-trail.svelte';
import type { ReplayState } from './state.svelte';

/** The search for the next replay gives up after this many. The library finds attempts among thousands. */
const MAX_REPLAYS_SEARCHED = 200;

export class AttemptSteps {
  readonly trail: AttemptTrail;
  #isSearching = false;

  constructor(private readonly state: ReplayState) {
    this.trail = attemptTrail(state.app);
  }

  readonly moments = $derived.by(() => {
    const [{ replay, player, memo }, { counter }] = [this.state, this.trail];
    return player && counter ? momentsOf(replay, player, counter, memo.windows) : [];
  });
  /** The index of the selected attempt, or -1. */
  readonly current = $derived.by(() => {
    const { from, to } = this.state.selection ?? {};
    return this.moments.findIndex((moment) => moment.from === from && moment.to === to);
  });

  /** The library's list, if this replay was opened from one. */
  get playlist(): Playlist | undefined {
    const { followed } = this.trail;
    return followed?.path === this.state.tab.path ? followed.list : undefined;
  }

  openKind(counter: Counter | undefined, slot = this.state.slot): void {
    this.trail.counter = counter;
    this.trail.followed = undefined;
    this.state.slot = slot;
    this.state.memo.panel = 'attempts';
  }

  select({ from, to }: Span): void {
    this.state.selection = { from, to };
    this.state.show(from);
  }

  /** Selects the attempt that the replay was opened for, if it was opened for one. */
  arrive(): void {
    const { arriving } = this.trail;
    if (arriving?.from !== this.state.frame) return;
    this.trail.arriving = undefined;
    this.select(arriving);
    this.state.memo.panel = 'attempts';
  }

  async step(direction: 1 | -1): Promise<void> {
    const { playlist, moments, current } = this;
    if (playlist) return playlist.step(direction);
    const { frame } = this.state;
    const nearest =
      direction > 0
        ? moments.find(({ from }) => from >= frame)
        : moments.findLast(({ from }) => from < frame);
    const next = current < 0 ? nearest : moments[current + direction];
    if (next) this.select(next);
    if (next || this.#isSearching) return;
    this.#isSearching = true;
    await this.#stepToNeighbour(direction).finally(() => (this.#isSearching = false));
  }

  /** Goes on in the next replay of the open folder in which the same player has such an attempt. */
  async #stepToNeighbour(direction: 1 | -1): Promise<void> {
    const [{ app, tab, player }, { counter }] = [this.state, this.trail];
    if (!player || !counter) return;
    const all = (app.workspace?.tree.files ?? []).map(({ path }) => path).filter(isReplayName);
    const ordered = direction > 0 ? all : all.toReversed();
    const rest = ordered.slice(ordered.indexOf(tab.path) + 1);
    for (const path of rest.slice(0, MAX_REPLAYS_SEARCHED)) {
      const bytes = await app.client.readQueued(path);
      const replay = ignoreRefusal(() => readReplay(path, bytes));
      const same = replay && humansIn(replay).find(({ facts }) => facts.name === player.facts.name);
      const moment = same && momentsOf(replay, same, counter).at(direction > 0 ? 0 : -1);
      if (!moment) continue;
      this.trail.arriving = moment;
      app.workspace?.openFile(path, {
        editor: 'replay',
        place: { frame: moment.from, slot: same.slot },
        isPreview: true,
      });
      return;
    }
    const [side, limit] = [direction > 0 ? 'later' : 'earlier', rest.length > MAX_REPLAYS_SEARCHED];
    const where = limit
      ? `the next ${MAX_REPLAYS_SEARCHED} replays. Technique in the library lists them all`
      : 'the open folder';
    app.toasts.show({ text: `${player.facts.name} has no ${side} one in ${where}.` });
  }

  #clipOf({ facts, inputs }: Player, moment: Moment): Clip {
    const title = [facts.name, nameOf(this.state.tab.path), clockAt(moment.from), moment.detail ?? []];
    return clipOf(title.flat().join(' · '), inputs, moment);
  }

  /** The selected attempt, or any other selected frames. */
  get selected(): Clip | undefined {
    const { player, selection } = this.state;
    return player && selection && this.#clipOf(player, this.moments[this.current] ?? selection);
  }

  pin(): void {
    this.trail.pinned = this.selected;
  }

  async overlayPinned(): Promise<void> {
    const clips = [this.trail.pinned, this.selected].filter((clip) => clip !== undefined);
    await showOverlay(this.state.app, clips);
  }

  async overlayPlayers(other: Player): Promise<void> {
    const { player, span, app } = this.state;
    if (player)
      await showOverlay(
        app,
        [player, other].map((each) => this.#clipOf(each, span)),
      );
  }
}
