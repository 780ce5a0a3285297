<script lang="ts">
  import { escapeName } from '../../../../core/archive/safe-names';
  import { type BatchKey, matchupOf } from '../../../../core/games/rivals/library/library';
  import { formatNumber, plural } from '../../../../core/units';
  import { NOT_EXPORTED, pickOutput } from '../../../commands/convert';
  import { useApp } from '../../../state/app.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import DatasetForm from './DatasetForm.svelte';
  import type { LibraryView } from './library.svelte';
  import { itemAt } from '../../../../core/lists';

  const BATCHES: readonly BatchKey[][] = [['version'], ['stage'], ['version', 'stage']];

  const { library }: { library: LibraryView } = $props();
  const app = useApp();

  const listed = $derived(library.rows.flat());
  // Users select one game to look at it, and several to copy them. The switcher can override this default.
  const hasSeveral = $derived(library.selected.length > 1);
  let takesSelected = $derived(hasSeveral);

  const games = $derived(takesSelected ? library.selected : listed);
  const isSets = $derived(library.grouping === 'sets');
  const unmatched = $derived(games.filter((game) => !library.isMatch(game)).length);
  const replays = (): string[] => games.map(({ path }) => path);

  async function zip(): Promise<void> {
    const [first] = games;
    const name = takesSelected && first ? `${first.date.slice(0, 10)} ${matchupOf(first)}` : 'replays';
    const to = await pickOutput(app, escapeName(`${name}.zip`));
    if (to !== undefined) app.tell(await app.client.call('zipReplays', { replays: replays(), to }));
  }

  async function sort(): Promise<void> {
    const title = 'Choose where to create the folders';
    const [to] = await app.pick({ title, action: 'Copy here', mode: 'folder', mayBeNew: true });
    const by = itemAt(BATCHES, library.batch);
    if (to !== undefined) app.tell(await app.client.call('sortReplays', { replays: replays(), to, by }));
  }
</script>

{#snippet copyButton(title: string, onclick: () => unknown)}
  <button type="button" class="button small" disabled={games.length === 0} {onclick}>{title}</button>
{/snippet}

<Facts title="Copy">
  <Switcher
    label="Replays to copy or export"
    options={[
      [false, isSets ? `All ${plural(listed.length, 'game')}` : `All ${formatNumber(listed.length)} listed`],
      [true, `${formatNumber(library.selected.length)} selected`],
    ]}
    value={takesSelected}
    onchange={(value: boolean) => (takesSelected = value)}
  />
  {#if unmatched > 0}
    <p class="muted">
      Sets are exported whole, including {plural(unmatched, 'game')} that the query does not match.
    </p>
  {/if}
  <div class="fields">{@render copyButton('Export as ZIP…', () => app.attempt(NOT_EXPORTED, zip))}</div>
  <div class="fields">
    {@render copyButton('Sort into folders…', () => app.attempt('Nothing was copied', sort))}
    <select aria-label="Sort by" bind:value={library.batch}>
      {#each BATCHES as keys, index (index)}<option value={index}>by {keys.join(', ')}</option>{/each}
    </select>
  </div>
</Facts>
<DatasetForm id="library" {replays} />
