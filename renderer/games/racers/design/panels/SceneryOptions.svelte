<script lang="ts">
  import { partsOfProp } from '../../../../../core/games/racers/design/look/scenery';
  import { PROPS } from '../../../../../core/games/racers/design/look/themes';
  import { isImportedModel } from '../../../../../core/games/racers/design/names';
  import { IDENTITY } from '../../../../../core/geometry/matrix';
  import { distinct } from '../../../../../core/lists';
  import { parentOf } from '../../../../../core/paths';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import SceneThumbnail from '../../../../scene3d/SceneThumbnail.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import { SCENERY_COMMANDS } from '../commands';
  import type { DesignSession } from '../session';

  const { session }: { session: DesignSession } = $props();
  const { workspace, file } = $derived(session);
  const look = $derived(session.assets.look);
  const chosen = $derived(session.chosenModel ?? look.theme.scattered[0]);

  /** The theme's own come first. */
  const ours = $derived(
    [...PROPS]
      .sort(([a], [b]) => Number(b in look.theme.props) - Number(a in look.theme.props))
      .map(([name, prop]) => ({
        name,
        title: prop.title,
        scene: { entities: [{ name, matrix: IDENTITY, parts: partsOfProp(prop, look) }] },
      })),
  );
  const others = $derived(
    distinct([
      ...workspace.names.list(parentOf(file)).filter(isImportedModel),
      ...session.saved.scenery.map(({ model }) => model),
      ...(chosen === undefined ? [] : [chosen]),
    ]).filter((model) => !PROPS.has(model.toLowerCase())),
  );
</script>

<Facts title="Model to place">
  <div class="fields wrap">
    {#each SCENERY_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
  </div>
  {#each others as model (model)}
    <button
      type="button"
      class="button small quiet"
      aria-pressed={model === chosen}
      onclick={() => (session.chosenModel = model)}
    >
      <span class="truncate grow">{model}</span>
    </button>
  {/each}
  <div class="gallery">
    {#each ours as { name, title, scene } (name)}
      <button type="button" aria-pressed={name === chosen} onclick={() => (session.chosenModel = name)}>
        <SceneThumbnail {scene} />
        <span class="truncate">{title}</span>
      </button>
    {/each}
  </div>
</Facts>

<style>
  .gallery {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(68px, 1fr));
    gap: 2px;
  }

  .gallery button {
    display: grid;
    padding: 3px;
    border-radius: var(--radius);
    font-size: 11px;
    text-align: center;
  }

  .gallery button:hover {
    background: var(--hover);
  }

  .gallery button[aria-pressed='true'] {
    background: var(--selection-strong);
  }

  .gallery :global(canvas) {
    width: 100%;
  }
</style>
