<script lang="ts">
  import { vectorOf } from '../../../../../core/geometry/vector';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { file } = $derived(session);
  const { vertex } = $derived(session.selection);
</script>

{#if vertex === undefined || !file}
  <Facts title="Vertex"><p class="muted small">No vertex is selected.</p></Facts>
{:else}
  {const point = $derived(file.mesh.point(vertex))}
  <Facts title="Vertex {vertex}">
    <div class="fields">
      {#each ['X, east', 'Y, up', 'Z, north'] as label, axis (label)}
        <NumberField
          {label}
          value={point[axis]}
          onchange={(value: number) => session.actions.moveVertex(vertex, vectorOf(point.with(axis, value)))}
        />
      {/each}
    </div>
  </Facts>
{/if}
