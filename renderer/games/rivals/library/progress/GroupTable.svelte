<script lang="ts">
  import { figuresCsv } from '../../../../../core/games/rivals/progress/figures';
  import type { Grouping } from '../../../../../core/games/rivals/progress/groupings';
  import { groupsOf } from '../../../../../core/games/rivals/progress/groups';
  import { capitalize } from '../../../../../core/units';
  import { NOT_EXPORTED, saveAs } from '../../../../commands/convert';
  import { useApp } from '../../../../state/app.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import type { LibraryView } from '../library.svelte';
  import Records from './Records.svelte';
  import Section from './Section.svelte';

  const CHOICES: readonly Grouping[] = ['opponent', 'character', 'matchup', 'stage', 'month', 'set'];

  const { library }: { library: LibraryView } = $props();
  const app = useApp();
  const { groupedBy: by, matches } = $derived(library);

  const groups = $derived(groupsOf(matches, by));
  const listed = $derived(by === 'month' || by === 'set' ? groups.toReversed() : groups);

  const exportCsv = (): Promise<void> =>
    app.attempt(NOT_EXPORTED, () => saveAs(app, `figures by ${by}.csv`, figuresCsv(groups, by)));
</script>

<Section title="By {by}">
  {#snippet beside()}
    <Switcher
      label="Group by"
      options={CHOICES.map((each) => [each, capitalize(each)] as const)}
      value={by}
      onchange={(chosen: Grouping) => (library.groupedBy = chosen)}
    />
    <button type="button" class="button small" onclick={exportCsv}>Export as CSV…</button>
  {/snippet}
  <Records {library} label="Figures by {by}" groups={listed} />
</Section>
