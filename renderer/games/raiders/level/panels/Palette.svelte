<script lang="ts">
  import { PALETTE } from '../../../../../core/games/raiders/editor/paints';
  import Facts from '../../../../ui/Facts.svelte';
  import type { LevelSession } from '../session';
  import BrushSize from './BrushSize.svelte';
  import Choices from './Choices.svelte';

  const { session }: { session: LevelSession } = $props();
  const { options, tool } = $derived(session);

  function choose(id: string): void {
    options.paint = id;
    if (tool === 'select' || tool === 'picker') session.useTool('brush');
  }
</script>

{#each Object.entries(PALETTE) as [title, choices] (title)}
  <Facts {title}>
    <Choices {choices} chosen={tool === 'select' ? '' : session.paint.id} onchoose={choose} />
  </Facts>
{/each}
{#if tool === 'brush' || tool === 'line'}<Facts title="Brush"><BrushSize {options} /></Facts>{/if}
