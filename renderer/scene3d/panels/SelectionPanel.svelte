<script lang="ts">
  // The selected entity, material and texture of a 3D view, and the ways to change them.
  import { nameOf } from '../../../core/paths';
  import { describeMaterial } from '../../../core/scene/describe';
  import { triangleCountOf } from '../../../core/scene/scene';
  import { formatNumber } from '../../../core/units';
  import CommandButton from '../../commands/CommandButton.svelte';
  import SameNamedCopies from '../../editors/picture/SameNamedCopies.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Facts from '../../ui/Facts.svelte';
  import { editMaterial, openEntity, replaceTextureCopies, TEXTURE_COMMANDS } from '../commands';
  import type { View3d } from '../view.svelte';
  import UvLayout from './UvLayout.svelte';

  const { view }: { view: View3d } = $props();
  const workspace = useWorkspace();

  let showsUvs = $state(true);

  const { selection, selectedEntity: entity, selectedMaterial: material } = $derived(view);
  const parts = $derived([...view.selected.values()].flat());

  const isCollision = $derived(entity !== undefined && view.scene.collision?.includes(entity));

  const entityFacts = $derived([
    { label: 'Triangles', value: formatNumber(triangleCountOf(entity?.parts ?? [])) },
    ...(entity?.rig ? [{ label: 'Bones', value: entity.rig.bones.map(({ name }) => name).join(', ') }] : []),
    ...(isCollision && material ? [{ label: 'Surface', value: material.name }] : []),
  ]);
</script>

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
        {#each TEXTURE_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
      </div>
    {/if}
  </Facts>
  {#if file !== undefined}<SameNamedCopies path={file} command={replaceTextureCopies} />{/if}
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
        <CommandButton
          command={{ ...editMaterial, shortTitle: `Edit in ${nameOf(origin.file)}` }}
          look="small"
        />
      </div>
    {/if}
  </Facts>
{/if}
{#if entity}
  {const { file } = $derived(entity)}
  <Facts title="Entity" facts={[{ label: 'Name', value: entity.name }, ...entityFacts]}>
    {#if file !== undefined && file !== workspace.tabs.active?.path}
      <div class="fields wrap">
        <CommandButton command={{ ...openEntity, shortTitle: `Open ${nameOf(file)}` }} look="small" />
      </div>
    {/if}
  </Facts>
{/if}
