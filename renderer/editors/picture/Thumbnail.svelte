<script lang="ts">
  import { ImageOff } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { nameOf } from '../../../core/paths';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import ChangeMark from '../../ui/ChangeMark.svelte';
  import { follow, LiveFile } from '../live-file.svelte';
  import { codec } from './codec';
  import Pixels from './Pixels.svelte';

  const ROOM = { width: 96, height: 96 };

  const props: { path: string } = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const path = untrack(() => props.path);
  let game: string | undefined;
  const file = new LiveFile(app, path, (bytes) => codec.readIn(game, path, bytes));
  const described = app.client.call('describe', { path }).then(({ pictureGame }) => (game = pictureGame));

  let hasFailed = $state(false);
  follow(
    app,
    () => [{ refresh: () => described.then(() => file.refresh()) }],
    () => (hasFailed = true),
  );
</script>

<button type="button" title={workspace.shortPath(path)} onclick={() => workspace.openFile(path)}>
  <span class="frame">
    {#if file.value}
      <Pixels
        picture={file.value}
        scale={Math.min(ROOM.width / file.value.width, ROOM.height / file.value.height)}
        label=""
      />
    {:else if hasFailed}
      <ImageOff size={28} strokeWidth={1.5} class="muted" />
    {/if}
  </span>
  <span class="name">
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

  button:hover {
    background: var(--hover);
  }

  .frame {
    display: grid;
    place-content: center;
    height: 96px;
    margin-bottom: 6px;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
  }
</style>
