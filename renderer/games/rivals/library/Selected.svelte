<script lang="ts">
  // The games of the selected row, and the frames on which the inputs were found.
  import { fileNameOf } from '../../../../core/games/rivals/replay/file-names';
  import { clockAt } from '../../../../core/games/rivals/replay/time';
  import JumpList from '../../../ui/lists/JumpList.svelte';
  import type { LibraryView } from './library.svelte';
  import SetSummary from './SetSummary.svelte';

  const MAX_SHOWN = 200;

  const { library }: { library: LibraryView } = $props();
  const { hits } = $derived(library);

  const items = $derived(
    (library.selection.length === 1 ? library.selected : []).flatMap((game) => [
      { label: fileNameOf(game.path), run: () => library.open(game) },
      ...(hits?.get(game.path) ?? []).slice(0, MAX_SHOWN).map((hit) => ({
        label: `${game.players.find(({ slot }) => slot === hit.slot)?.name ?? ''}, frame ${hit.frame}`,
        detail: clockAt(hit.frame),
        isNested: true,
        run: () => library.open(game, hit),
      })),
    ]),
  );
</script>

{#if library.grouping === 'sets' && library.selection.length === 1}
  <SetSummary {library} set={library.selected} />
{/if}
{#if library.grouping === 'games' || hits}
  <JumpList title="Open" {items} />
{/if}
