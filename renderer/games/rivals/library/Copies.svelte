<script lang="ts">
  import { formatNumber, plural } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import { exportDataset, exportZip, sortIntoFolders } from './commands';
  import DatasetForm from './DatasetForm.svelte';
  import { DATASET_ID, type LibrarySession, SORT_KEYS } from './session.svelte';

  const { library }: { library: LibrarySession } = $props();

  const allGames = $derived(library.rows.flat());
  const { takesSelection, gamesToCopy: games } = $derived(library);
  const allLabel = $derived(
    library.grouping === 'sets' ? plural(allGames.length, 'game') : `${formatNumber(allGames.length)} listed`,
  );
  const unmatched = $derived(
    library.grouping === 'sets' ? games.length - games.filter(library.isMatch).length : 0,
  );
</script>

<Facts title="Copy">
  <Switcher
    label="Replays to copy or export"
    options={[
      [false, `All ${allLabel}`],
      [true, `${formatNumber(library.selected.length)} selected`],
    ]}
    value={takesSelection}
    onchange={(value: boolean) => (library.takesSelection = value)}
  />
  {#if unmatched > 0}
    <p class="muted">
      Sets are exported whole, including {plural(unmatched, 'game')} that the query does not match.
    </p>
  {/if}
  <div class="fields"><CommandButton command={exportZip} look="small" /></div>
  <div class="fields">
    <CommandButton command={sortIntoFolders} look="small" />
    <select aria-label="Sort by" bind:value={library.sortChoice}>
      {#each SORT_KEYS as keys, index (index)}<option value={index}>by {keys.join(', ')}</option>{/each}
    </select>
  </div>
</Facts>
<DatasetForm id={DATASET_ID} command={exportDataset} />
