<script lang="ts">
  // The selected entity, material and texture of a 3D view, and the ways to change them.
  import { nameOf } from '../../../core/paths';
  import { describeMaterial } from '../../../core/scene/describe';
  import { materialsOfPart, triangleCountOf } from '../../../core/scene/scene';
  import { formatNumber } from '../../../core/units';
  import { importInto, NOT_IMPORTED } from '../../commands/convert';
  import SameNamedCopies from '../../editors/picture/SameNamedCopies.svelte';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Facts from '../../ui/Facts.svelte';
  import type { View3d } from '../view.svelte';
  import UvLayout from './UvLayout.svelte';

  const { view }: { view: View3d } = $props();
  const [app, workspace] = [useApp(), useWorkspace()];

  let showsUvs = $state(true);

  const { selection } = $derived(view);
  const entity = $derived(view.entities[selection?.entity ?? -1]);
  const parts = $derived([...view.selected.values()].flat());
  const material = $derived(parts.flatMap(materialsOfPart).find(({ name }) => name === selection?.material));
  const isCollision = $derived(entity !== undefined && view.scene.collision?.includes(entity));

  const entityFacts = $derived([
    { label: 'Triangles', value: formatNumber(triangleCountOf(entity?.parts ?? [])) },
    ...(entity?.rig ? [{ label: 'Bones', value: entity.rig.bones.map(({ name }) => name).join(', ') }] : []),
    ...(isCollision && material ? [{ label: 'Surface', value: material.name }] : []),
  ]);

  const editOutside = (path: string): unknown =>
    app.attempt('It could not be opened', async () =>
      app.notify(await app.client.enqueue('editOutside', { path })),
    );
</script>

{#snippet action(label: string, run: () => unknown)}
  <button type="button" class="button small" onclick={run}>{label}</button>
{/snippet}

{#if material?.texture}
  {const { picture, file, name } = $derived(material.texture)}
  <Facts
    title="Texture"
    facts={[
      { label: file === undefined ? name : nameOf(file), value: `${picture.width} × ${picture.height}` },
    ]}
  >
    <UvLayout
      {picture}
      {showsUvs}
      geometries={parts.map(({ geometry }) => geometry)}
      triangle={selection?.triangle}
    />
    <label class="choice"><input type="checkbox" bind:checked={showsUvs} /> Show the UV layout</label>
    {#if file !== undefined}
      <div class="fields wrap">
        {@render action('Replace…', () => app.attempt(NOT_IMPORTED, () => importInto(app, file)))}
        {@render action('Open', () => workspace.openFile(file))}
        {@render action('Edit in another program', () => editOutside(file))}
      </div>
    {/if}
  </Facts>
  {#if file !== undefined}<SameNamedCopies path={file} />{/if}
{/if}
{#if material && !isCollision}
  {const { origin } = $derived(material)}
  <Facts title="Material" facts={describeMaterial(material)}>
    {#if !material.texture && !material.isMissing}
      <p class="muted small">
        It has no texture. To recolour it, export the model, paint it in Blender, and import it.
      </p>
    {/if}
    {#if origin}
      <div class="fields wrap">
        {@render action(`Edit in ${nameOf(origin.file)}`, () =>
          workspace.openFile(origin.file, { place: { token: origin.token } }),
        )}
      </div>
    {/if}
  </Facts>
{/if}
{#if entity}
  {const { file } = $derived(entity)}
  <Facts title="Entity" facts={[{ label: 'Name', value: entity.name }, ...entityFacts]}>
    {#if file !== undefined && file !== workspace.tabs.active?.path}
      <div class="fields wrap">
        {@render action(`Open ${nameOf(file)}`, () => workspace.openFile(file, { editor: 'model' }))}
      </div>
    {/if}
  </Facts>
{/if}
