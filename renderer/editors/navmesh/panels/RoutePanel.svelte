<script lang="ts">
  import { arcsAlong } from '../../../../core/geometry/polyline';
  import { lastOf } from '../../../../core/lists';
  import Facts from '../../../ui/Facts.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import type { NavmeshSession } from '../session.svelte';

  const { session }: { session: NavmeshSession } = $props();
  const { route, scene, unit, file } = $derived(session);
  const { ends = [] } = $derived(session.selection);

  const facts = $derived(
    typeof route === 'object'
      ? [
          { label: 'Cost', value: route.cost.toFixed(1) },
          { label: 'Length', value: `${lastOf(arcsAlong(route.points)).toFixed(1)} m` },
          { label: 'Faces', value: String(route.points.length - 1) },
        ]
      : [],
  );

  function setEnd(index: number, face: number): void {
    if (file) session.select({ ends: ends.toSpliced(index, 1, { face, point: file.mesh.centre(face) }) });
  }
</script>

<Facts title="Route" {facts}>
  {#if typeof route === 'string'}
    <p role="status"><strong>There is no route.</strong> {route}</p>
  {/if}
  <label class="choice">
    <span class="muted">For</span>
    <select value={unit?.name} onchange={({ currentTarget }) => session.useUnit(currentTarget.value)}>
      {#each scene.level.units as { name, title } (name)}<option value={name}>{title}</option>{/each}
    </select>
  </label>
  <div class="fields">
    {#each ['From face', 'To face'] as label, index (label)}
      <NumberField
        {label}
        value={ends[index]?.face}
        least={0}
        most={(file?.mesh.faceCount ?? 1) - 1}
        onchange={(face: number) => setEnd(index, Math.round(face))}
      />
    {/each}
  </div>
  <p class="muted small">
    It is measured through the middles of edges, and each metre costs what its material does.
  </p>
</Facts>
