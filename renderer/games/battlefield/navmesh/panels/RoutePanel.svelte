<script lang="ts">
  import { meshContactOf } from '../../../../../core/games/battlefield/checks/gameplay-checks';
  import { shortName } from '../../../../../core/games/battlefield/map/overlays';
  import { NEAR } from '../../../../../core/games/battlefield/mesh/face-lookup';
  import { arcsAlong } from '../../../../../core/geometry/polyline';
  import { lastOf } from '../../../../../core/lists';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { route, scene, unit, file, navmesh } = $derived(session);
  const { ends = [] } = $derived(session.selection);

  const ENDS = ['From', 'To'];

  const snapped = $derived(
    ENDS.flatMap((label, index) => {
      const end = ends[index];
      return end?.marker && navmesh
        ? {
            label,
            value: shortName(end.marker.name),
            gap: meshContactOf(navmesh, end.marker.position).distance,
          }
        : [];
    }),
  );

  const measures = $derived(
    typeof route === 'object'
      ? [
          { label: 'Cost', value: route.cost.toFixed(1) },
          { label: 'Length', value: `${lastOf(arcsAlong(route.points)).toFixed(1)} m` },
          { label: 'Faces', value: String(route.points.length - 1) },
        ]
      : [],
  );

  function setEnd(index: number, face: number): void {
    const [from, to] = ends;
    const end = file && { face, point: file.mesh.centre(face) };
    session.select({ ends: index === 0 ? [end, to] : [from, end] });
  }
</script>

<Facts title="Route" facts={[...snapped, ...measures]}>
  {#if typeof route === 'string'}
    <p role="status"><strong>There is no route.</strong> {route}</p>
  {/if}
  {#each snapped.filter(({ gap }) => gap > NEAR) as { label, value, gap } (label)}
    <p class="small">{value} is {gap.toFixed(1)} m off this mesh, so the nearest face is used.</p>
  {/each}
  <label class="choice">
    <span class="muted">For</span>
    <select value={unit?.name} onchange={({ currentTarget }) => session.useUnit(currentTarget.value)}>
      {#each scene.level.units as { name, title } (name)}<option value={name}>{title}</option>{/each}
    </select>
  </label>
  <div class="fields">
    {#each ENDS as label, index (label)}
      <NumberField
        label="{label} face"
        value={ends[index]?.face}
        min={0}
        max={(file?.mesh.faceCount ?? 1) - 1}
        onchange={(face: number) => setEnd(index, Math.round(face))}
      />
    {/each}
  </div>
  <p class="muted small">
    The route runs through the midpoints of edges. The cost of each metre depends on its material.
  </p>
</Facts>
