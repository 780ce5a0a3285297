<script lang="ts">
  import { groupsOf } from '../../../../../core/games/rivals/progress/groups';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../../commands/switch-commands';
  import { useApp } from '../../../../state/app.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import { exportFigures, GROUPINGS } from '../commands';
  import type { LibraryView } from '../library.svelte';
  import Records from './Records.svelte';
  import Section from './Section.svelte';

  const { library }: { library: LibraryView } = $props();
  const app = useApp();
  const { groupedBy: by, matches } = $derived(library);

  const groups = $derived(groupsOf(matches, by));
  const listed = $derived(by === 'month' || by === 'set' ? groups.toReversed() : groups);
</script>

<Section title="By {by}">
  {#snippet beside()}
    <Switcher label="Group by" {...switcherProps(app, GROUPINGS)} value={by} />
    <CommandButton command={exportFigures} look="small" />
  {/snippet}
  <Records {library} label="Figures by {by}" groups={listed} />
</Section>
