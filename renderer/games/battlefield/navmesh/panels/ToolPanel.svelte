<script lang="ts">
  import type { Mesh } from '../../../../../core/games/battlefield/mesh/mesh';
  import { vectorOf } from '../../../../../core/geometry/vector';
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { bridge, fillHole } from '../commands';
  import type { NavmeshSession } from '../session';
  import Materials from './Materials.svelte';

  const { session, mesh }: { session: NavmeshSession; mesh: Mesh } = $props();
  const { vertex, edges = [] } = $derived(session.selection);
</script>

{#if session.tool === 'paint'}
  <Facts title="Paint with">
    <Materials value={session.material} onchange={(material: number) => session.useMaterial(material)} />
  </Facts>
{:else if session.tool === 'edge'}
  <Facts title={edges.length === 0 ? 'Border edges' : plural(edges.length, 'border edge')}>
    <div class="fields wrap">
      <CommandButton command={fillHole} look="small" />
      <CommandButton command={bridge} look="small" />
    </div>
  </Facts>
{:else if vertex === undefined}
  <Facts title="Vertex"><p class="muted small">None is selected.</p></Facts>
{:else}
  {const point = $derived(mesh.point(vertex))}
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
