// The state of the library page. It is kept while the page is closed, so that the user finds it unchanged on return.
import type { Counter } from '../../../../core/games/rivals/inputs/counters';
import { withoutCopies } from '../../../../core/games/rivals/library/duplicates';
import { byDate, type Summary } from '../../../../core/games/rivals/library/library';
import { COLUMNS, type Games, sortRows } from '../../../../core/games/rivals/library/library-columns';
import { type Played, playedIn } from '../../../../core/games/rivals/library/me';
import { EMPTY_PROFILE, type ProfileChange } from '../../../../core/games/rivals/library/profile';
import { parseQuery, type ReplayQuery } from '../../../../core/games/rivals/library/query';
import { prepareSearch } from '../../../../core/games/rivals/library/query-texts';
import type { Hit } from '../../../../core/games/rivals/library/sequence';
import { setsOf } from '../../../../core/games/rivals/library/sets';
import type { Grouping, Period } from '../../../../core/games/rivals/progress/groupings';
import { knownIn, type Measure } from '../../../../core/games/rivals/progress/measures';
import type { FoundMoment } from '../../../../core/games/rivals/progress/moments';
import type { LibraryState, LibraryViewState } from '../../../../core/games/rivals/requests';
import { itemAt } from '../../../../core/lists';
import { type Problem, problemsOf } from '../../../../core/problem';
import type { App } from '../../../state/app.svelte';
import { type AttemptTrail, attemptTrail } from '../technique/attempt-trail.svelte';
import { type MatchList, MomentList } from './details.svelte';
import { openReplay } from './open-replay';

export type Tab = LibraryViewState['tab'];

/** What the Technique tab lays over my figures: a player by name, or my own earlier matches. */
export type Comparison = `player ${string}` | 'earlier';

export class LibraryView {
  state = $state.raw<LibraryState>();
  profile = $state.raw(EMPTY_PROFILE);
  /** Why the profile could not be read, if it could not. */
  profileProblem = $state.raw<Problem>();
  text = $state('');
  tab = $state<Tab>('games');
  order = $state.raw({ column: 0, isRising: false });
  /** The index of the chosen option beside "Sort into folders…". */
  sortChoice = $state(0);
  /** The selected rows, each identified by the path of its first game. */
  chosen = $state.raw<ReadonlySet<string>>(new Set());
  groupedBy = $state<Grouping>('opponent');
  /** These are undefined until the user chooses. */
  period = $state<Period>();
  rival = $state<string>();
  comparison = $state.raw<Comparison>();
  /** How far each tab was scrolled, so that a visit to a replay does not lose the place. */
  readonly scrolled: Partial<Record<Tab, number>> = {};
  /** The results of the last input search, with the query that they belong to. */
  #searched = $state.raw<{ query: ReplayQuery; hits: ReadonlyMap<string, Hit[]> }>();
  /** What is behind the figure that was last clicked, with the subject of the figures at that time. */
  #details = $state.raw<{ of: string; list: MatchList | MomentList }>();
  readonly #trail: AttemptTrail;
  /** The query and tab are saved only once the stored ones have been read, or they would be lost. */
  isRestored = $state(false);

  constructor(protected readonly app: App) {
    this.#trail = attemptTrail(app);
  }

  readonly replays = $derived(this.state?.replays ?? []);
  /** As text, so that a profile which is read again with the same names changes nothing. */
  readonly #namesKey = $derived(JSON.stringify(this.profile.names));
  readonly names = $derived(JSON.parse(this.#namesKey) as string[]);
  readonly query = $derived.by((): ReplayQuery & { problem?: Problem } => {
    try {
      return parseQuery(this.text, this.replays, this.names);
    } catch (thrown) {
      return { matches: () => false, me: [], warnings: [], problem: problemsOf(thrown)[0] };
    }
  });
  readonly hits = $derived(this.#searched?.query === this.query ? this.#searched.hits : undefined);
  readonly isSearching = $derived(this.query.sequence !== undefined && this.replays.length > 0 && !this.hits);

  readonly grouping = $derived<keyof typeof COLUMNS>(this.tab === 'sets' ? 'sets' : 'games');
  /** The rows are sorted before they are filtered, so that typing a query causes no sorting. */
  readonly #all = $derived(
    sortRows(
      this.grouping === 'sets' ? setsOf(this.replays) : this.replays.map((replay) => [replay]),
      COLUMNS[this.grouping],
      this.order,
    ),
  );
  readonly isMatch = $derived.by(() => {
    const [{ matches, sequence }, { hits }] = [this.query, this];
    return (game: Summary): boolean => matches(game) && (!sequence || hits?.has(game.path) === true);
  });
  /** A set is listed whole if any of its games matches. */
  readonly rows = $derived.by(() => {
    // Read once, since each reading of a derived value has a cost.
    const { isMatch } = this;
    return this.#all.filter((games) => games.some(isMatch));
  });
  readonly selection = $derived.by(() => {
    const { rows, chosen } = this;
    if (chosen.size === 0) return [];
    return rows.flatMap(([first], row) => (chosen.has(first?.path ?? '') ? row : []));
  });
  readonly selected = $derived<Games>(this.selection.flatMap((row) => this.rows[row] ?? []));

  readonly #byDate = $derived(this.replays.toSorted(byDate));
  /** What the query finds, in order of time. */
  readonly found = $derived(this.#byDate.filter(this.isMatch));
  readonly foundOnce = $derived(withoutCopies(this.found, this.replays));
  /** The names of the player whom the figures are about. */
  readonly me = $derived(this.query.me.length > 0 ? this.query.me : this.names);
  readonly matches = $derived(playedIn(this.foundOnce, this.me));
  /** Another query or player closes the list. A new replay does not, since the game saves one after every match. */
  readonly #subject = $derived(JSON.stringify([this.text.trim(), this.names, this.state?.folders]));
  readonly details = $derived(this.#details?.of === this.#subject ? this.#details.list : undefined);

  /** Reads the library again only if a file has changed, since this runs whenever the window gets the focus. */
  refresh(): Promise<void> {
    const { client } = this.app;
    return this.app.attempt('The library could not be read', async () => {
      await this.#readProfile();
      const known = this.state?.fingerprint;
      if (known !== undefined && known === (await client.call('libraryFingerprint', {}))) return;
      const state = await client.call('library', {});
      prepareSearch(state.replays);
      this.state = state;
    });
  }

  /** Goes back to the query and tab that the last run left, unless the user has chosen others already. */
  async restore(): Promise<void> {
    if (this.isRestored) return;
    const { query, tab } = await this.app.client.call('libraryView', {});
    if (this.text === '' && this.tab === 'games') [this.text, this.tab] = [query, tab];
    this.isRestored = true;
  }

  async #readProfile(): Promise<void> {
    try {
      this.profile = await this.app.client.call('replayProfile', {});
      this.profileProblem = undefined;
    } catch (thrown) {
      [this.profileProblem] = problemsOf(thrown);
    }
  }

  async changeProfile(change: ProfileChange): Promise<void> {
    this.profile = await this.app.client.call('changeReplayProfile', { change });
  }

  setNames(names: readonly string[]): Promise<void> {
    return this.app.attempt('Your names could not be saved', () =>
      this.changeProfile({ kind: 'names', names }),
    );
  }

  async saveFolders(folders: string[]): Promise<void> {
    const base = [...(this.state?.folders ?? [])];
    await this.app.attempt('The folders could not be saved', () =>
      this.app.client.call('saveLibrary', { folders, base }),
    );
    await this.refresh();
  }

  searchInputs(): Promise<void> {
    const { query, replays } = this;
    const { sequence } = query;
    return this.app.attempt('The inputs could not be searched', async () => {
      if (!sequence) return;
      const paths = replays.filter(query.matches).map(({ path }) => path);
      const hits = new Map(await this.app.client.call('findInputs', { paths, sequence }));
      if (query === this.query) this.#searched = { query, hits };
    });
  }

  /** For a set, this opens the first game that matches the query. */
  openRow(games: Games): Promise<void> {
    return this.open(games.find(this.isMatch) ?? itemAt(games, 0));
  }

  async open({ path }: Summary, place = this.hits?.get(path)?.[0]): Promise<void> {
    this.#trail.followed = undefined;
    await openReplay(this.app, this.state?.folders ?? [], path, { place });
  }

  showMatches(title: string, matches: readonly Played[], measure?: Measure): void {
    const latestFirst = matches.toSorted((a, b) => byDate(b.replay, a.replay));
    this.#details = { of: this.#subject, list: { title, matches: latestFirst, measure } };
  }

  /** A mean of attempts lists those, and any other figure lists its matches. */
  showMeasure(title: string, measure: Measure, matches: readonly Played[]): void {
    if (measure.attempts) this.showMoments(title, measure.attempts, matches);
    else this.showMatches(title, knownIn(measure, matches), measure);
  }

  showMoments(title: string, counter: Counter, matches: readonly Played[]): void {
    // Stepping through a list goes through many replays, so they share one preview tab.
    const open = ({ replay, player, from }: FoundMoment) =>
      openReplay(this.app, this.state?.folders ?? [], replay.path, {
        place: { frame: from, slot: player.slot },
        isPreview: true,
      });
    this.#details = {
      of: this.#subject,
      list: new MomentList(this.app, this.#trail, open, title, counter, matches),
    };
  }

  closeDetails(): void {
    this.#details = undefined;
  }
}
