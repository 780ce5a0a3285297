<script lang="ts">
  import { DIFF_COLOURS } from '../../../core/compare/comparison';
  import type { MeshView } from '../../../core/games/battlefield/compare';
  import { meshMap } from '../../../core/games/battlefield/map/comparison';
  import type { ComparisonProps } from '../../game';
  import ComparisonMap from '../../scene/ComparisonMap.svelte';
  import { mapColoursOf } from '../../scene/map-colours.svelte';
  import { useApp } from '../../state/app.svelte';

  const { view }: ComparisonProps<MeshView> = $props();
  const app = useApp();
  const legend = $derived([
    { colour: DIFF_COLOURS.before, title: 'Removed', figure: view.removed.length },
    { colour: DIFF_COLOURS.after, title: 'Added', figure: view.added.length },
    { colour: DIFF_COLOURS.repainted, title: 'Repainted', figure: view.repainted.length },
  ]);
</script>

<ComparisonMap {...meshMap(view, mapColoursOf(app))} {legend} />
