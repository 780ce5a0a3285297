<script lang="ts">
  import { ImageOff } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { nameOf } from '../../../core/paths';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import ChangeMark from '../../ui/ChangeMark.svelte';
  import { watchFiles, LiveFile } from '../live-file.svelte';
  import { codec } from './codec';
  import Pixels from './Pixels.svelte';

  const SIZE = 96;

  const props: { path: string } = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const path = untrack(() => props.path);
  let game: string | undefined;
  const file = new LiveFile(app, path, (bytes) => codec.readIn(game, path, bytes));
  const gameLoaded = app.client.call('describe', { path }).then(({ pictureGame }) => (game = pictureGame));

  let hasFailed = $state(false);
  watchFiles(
    app,
    () => [{ refresh: () => gameLoaded.then(() => file.refresh()) }],
    () => (hasFailed = true),
  );
</script>

<button
  type="button"
  class="list-row"
  title={workspace.shortPath(path)}
  onclick={() => workspace.openFile(path)}
>
  <span class="frame">
    {#if file.value}
      <Pixels picture={file.value} scale={SIZE / Math.max(file.value.width, file.value.height)} label="" />
    {:else if hasFailed}
      <ImageOff size={28} strokeWidth={1.5} class="muted" />
    {/if}
  </span>
  <span class="name hstack">
    <span class="truncate">{nameOf(path)}</span>
    <ChangeMark change={workspace.marks.changes.get(path)} />
  </span>
  <small class="muted">
    {file.value ? `${file.value.width} × ${file.value.height}` : hasFailed ? 'Unreadable' : '…'}
  </small>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: 8px 4px 6px;
    border-radius: var(--radius);
    font-size: 12px;
  }

  .frame {
    display: grid;
    place-content: center;
    height: 96px;
    margin-bottom: 6px;
  }

  .name {
    gap: 4px;
    max-width: 100%;
  }
</style>
