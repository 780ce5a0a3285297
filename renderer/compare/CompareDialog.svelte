<script lang="ts" module>
  /** Module state, because the dialog has to close while the file picker is open. */
  const paths = $state({ Older: '', Newer: '' });
</script>

<script lang="ts">
  import { File, Folder } from '@lucide/svelte';
  import { useApp } from '../state/app.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Modal from '../ui/Modal.svelte';

  const SIDES = ['Older', 'Newer'] as const;

  const { onclose }: { onclose: () => void } = $props();
  const app = useApp();

  async function browse(side: keyof typeof paths, mode: 'file' | 'folder'): Promise<void> {
    onclose();
    const path = await app.pickOne(mode, `Choose the ${side.toLowerCase()} ${mode}`, 'Choose');
    paths[side] = path ?? paths[side];
    app.dialogs.show({ kind: 'compare' });
  }

  const tailOf = (path: string): string => path.split(/[\\/]/).filter(Boolean).slice(-2).join('/');

  function compare(): void {
    const sides = [tailOf(paths.Older), tailOf(paths.Newer)] as const;
    const comparing = { kind: 'disk', before: paths.Older, after: paths.Newer } as const;
    app.comparison = { title: sides.join(' → '), sides, comparing };
    onclose();
  }
</script>

<Modal
  title="Compare two archives, folders or files"
  width={560}
  action="Compare"
  {onclose}
  onsubmit={compare}
>
  {#each SIDES as side (side)}
    {const name = side.toLowerCase()}
    <div>
      <label class="field">
        <span class="muted">{side}</span>
        <input type="text" required spellcheck="false" data-autofocus bind:value={paths[side]} />
      </label>
      <IconButton
        icon={File}
        label="Choose the {name} archive or file"
        onclick={() => browse(side, 'file')}
      />
      <IconButton icon={Folder} label="Choose the {name} folder" onclick={() => browse(side, 'folder')} />
    </div>
  {/each}
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: end;
    gap: 4px;
  }
</style>
