<script lang="ts">
  import { escapeName } from '../../../../core/archive/safe-names';
  import { type BatchKey, matchupOf } from '../../../../core/games/rivals/library/library';
  import { itemAt } from '../../../../core/lists';
  import { formatNumber, plural } from '../../../../core/units';
  import { NOT_EXPORTED, pickOutput } from '../../../commands/convert';
  import { useApp } from '../../../state/app.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import DatasetForm from './DatasetForm.svelte';
  import type { LibraryView } from './library.svelte';

  const SORT_KEYS: readonly BatchKey[][] = [['version'], ['stage'], ['version', 'stage']];

  const { library }: { library: LibraryView } = $props();
  const app = useApp();

  const allGames = $derived(library.rows.flat());
  // Users select one game to look at it, and several to copy them. The switcher can override this default.
  const hasSeveral = $derived(library.selected.length > 1);
  let takesSelection = $derived(hasSeveral);

  const games = $derived(takesSelection ? library.selected : allGames);
  const allLabel = $derived(
    library.grouping === 'sets' ? plural(allGames.length, 'game') : `${formatNumber(allGames.length)} listed`,
  );
  const unmatched = $derived(
    library.grouping === 'sets' ? games.length - games.filter(library.isMatch).length : 0,
  );
  const replays = (): string[] => games.map(({ path }) => path);

  async function zip(): Promise<void> {
    const [first] = games;
    const name = takesSelection && first ? `${first.date.slice(0, 10)} ${matchupOf(first)}` : 'replays';
    const to = await pickOutput(app, escapeName(`${name}.zip`));
    if (to !== undefined) app.notify(await app.client.call('zipReplays', { replays: replays(), to }));
  }

  async function sort(): Promise<void> {
    const title = 'Choose where to create the folders';
    const [to] = await app.pick({ title, action: 'Copy here', mode: 'folder', mayBeNew: true });
    const by = itemAt(SORT_KEYS, library.sortChoice);
    if (to !== undefined) app.notify(await app.client.call('sortReplays', { replays: replays(), to, by }));
  }
</script>

{#snippet copyButton(title: string, onclick: () => unknown)}
  <button type="button" class="button small" disabled={games.length === 0} {onclick}>{title}</button>
{/snippet}

<Facts title="Copy">
  <Switcher
    label="Replays to copy or export"
    options={[
      [false, `All ${allLabel}`],
      [true, `${formatNumber(library.selected.length)} selected`],
    ]}
    value={takesSelection}
    onchange={(value: boolean) => (takesSelection = value)}
  />
  {#if unmatched > 0}
    <p class="muted">
      Sets are exported whole, including {plural(unmatched, 'game')} that the query does not match.
    </p>
  {/if}
  <div class="fields">{@render copyButton('Export as ZIP…', () => app.attempt(NOT_EXPORTED, zip))}</div>
  <div class="fields">
    {@render copyButton('Sort into folders…', () => app.attempt('Nothing was copied', sort))}
    <select aria-label="Sort by" bind:value={library.sortChoice}>
      {#each SORT_KEYS as keys, index (index)}<option value={index}>by {keys.join(', ')}</option>{/each}
    </select>
  </div>
</Facts>
<DatasetForm id="library" {replays} />
