<script lang="ts">
  // The entities and materials of a 3D view, as lists that share its selection.
  import { compareText, nameOf } from '../../../core/paths';
  import { materialsOfPart, triangleCountOf } from '../../../core/scene/scene';
  import { plural } from '../../../core/units';
  import JumpList from '../../ui/lists/JumpList.svelte';
  import type { View3d } from '../view.svelte';

  const { view }: { view: View3d } = $props();

  // A track has dozens of billboards, which would bury its collision meshes.
  const listed = $derived(
    [...view.entities.entries()].sort(([, a], [, b]) => Number(!!a.billboard) - Number(!!b.billboard)),
  );
  const entities = $derived(
    listed.map(([index, entity]) => {
      const isCollision = view.collision.includes(entity);
      return {
        label: entity.name,
        detail: isCollision
          ? 'collision'
          : entity.file
            ? `${nameOf(entity.file)}, ${plural(triangleCountOf(entity.parts), 'triangle')}`
            : undefined,
        isCurrent: view.selection?.entity === index,
        run() {
          view.selection = { entity: index };
          view.showsCollision ||= isCollision;
        },
      };
    }),
  );

  const used = $derived(view.solid.flatMap(({ parts }) => parts.flatMap(materialsOfPart)));
  const byName = $derived(
    [...new Map(used.map((material) => [material.name, material])).values()].sort((a, b) =>
      compareText(a.name, b.name),
    ),
  );
  const materials = $derived(
    byName.map(({ name, texture, isMissing }) => ({
      label: name,
      detail: isMissing ? 'missing' : texture?.file && nameOf(texture.file),
      isCurrent: view.selection?.material === name,
      run: () => (view.selection = { material: name }),
    })),
  );
</script>

<JumpList title="Entities" items={entities} />
<JumpList title="Materials" items={materials} />
