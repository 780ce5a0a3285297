// The state of the library page. It is kept while the page is closed, so that the user finds it unchanged on return.
import { setsOf, type Summary } from '../../../../core/games/rivals/library/library';
import { COLUMNS, type Games, sortRows } from '../../../../core/games/rivals/library/library-columns';
import { parseQuery, type ReplayQuery } from '../../../../core/games/rivals/library/query';
import type { Hit } from '../../../../core/games/rivals/library/sequence';
import type { LibraryState } from '../../../../core/games/rivals/requests';
import { itemAt } from '../../../../core/lists';
import { relativeTo } from '../../../../core/paths';
import { type Problem, problemsOf } from '../../../../core/problem';
import { NOT_OPENED, openPath } from '../../../commands/source';
import type { App } from '../../../state/app.svelte';

const toSlashes = (path: string): string => path.replaceAll('\\', '/').replace(/\/$/, '');

export class LibraryView {
  state = $state.raw<LibraryState>();
  text = $state('');
  grouping = $state<keyof typeof COLUMNS>('games');
  order = $state.raw({ column: 0, isRising: false });
  /** The index of the chosen option beside "Sort into folders…". */
  sortChoice = $state(0);
  /** The selected rows, each identified by the path of its first game. */
  chosen = $state.raw<ReadonlySet<string>>(new Set());
  /** The results of the last input search, with the query text that they belong to. */
  #found = $state.raw<{ text: string; hits: ReadonlyMap<string, Hit[]> }>();

  constructor(private readonly app: App) {}

  readonly replays = $derived(this.state?.replays ?? []);
  readonly query = $derived.by((): ReplayQuery & { problem?: Problem } => {
    try {
      return parseQuery(this.text, this.replays);
    } catch (thrown) {
      return { matches: () => false, warnings: [], problem: problemsOf(thrown)[0] };
    }
  });
  readonly hits = $derived(this.#found?.text === this.text ? this.#found.hits : undefined);
  readonly isSearching = $derived(this.query.sequence !== undefined && this.replays.length > 0 && !this.hits);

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

  refresh(): Promise<void> {
    return this.app.attempt('The library could not be read', async () => {
      this.state = await this.app.client.call('library', {});
    });
  }

  async saveFolders(folders: string[]): Promise<void> {
    const base = [...(this.state?.folders ?? [])];
    await this.app.attempt('The folders could not be saved', () =>
      this.app.client.call('saveLibrary', { folders, base }),
    );
    await this.refresh();
  }

  searchInputs(): Promise<void> {
    const { text, query, replays } = this;
    const { sequence } = query;
    return this.app.attempt('The inputs could not be searched', async () => {
      if (!sequence) return;
      const paths = replays.filter(query.matches).map(({ path }) => path);
      const hits = new Map(await this.app.client.call('findInputs', { paths, sequence }));
      if (text === this.text) this.#found = { text, hits };
    });
  }

  /** For a set, this opens the first game that matches the query. */
  openRow(games: Games): Promise<void> {
    return this.open(games.find(this.isMatch) ?? itemAt(games, 0));
  }

  /** Opens the replay in the current source if it is there, or else opens its library folder first. */
  open({ path }: Summary, place = this.hits?.get(path)?.[0]): Promise<void> {
    const { app } = this;
    const contains = (folder: string): boolean => toSlashes(path).startsWith(`${toSlashes(folder)}/`);
    return app.attempt(NOT_OPENED, async () => {
      const open = app.workspace?.source;
      if (open?.root !== '' || !open.hasFolders || !contains(open.folder))
        await openPath(app, this.state?.folders.find(contains));
      await app.client.call('refresh', {});
      await app.waitForEvents();
      const { workspace } = app;
      const folder = toSlashes(workspace?.source.folder ?? '');
      workspace?.openFile(relativeTo(folder, toSlashes(path)), { editor: 'replay', place });
      app.page = undefined;
    });
  }
}
