<script lang="ts">
  import { Images } from '@lucide/svelte';
  import { onMount } from 'svelte';
  import { VList } from 'virtua/svelte';
  import { compareText, foldCase, isInside } from '../../../core/paths';
  import { isPictureName } from '../../../core/pictures/picture';
  import { plural } from '../../../core/units';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import type { EditorProps } from '../editor';
  import { exportListed, PICTURE_LIST } from './commands';
  import Thumbnail from './Thumbnail.svelte';

  const CELL_WIDTH = 120;

  const { tab }: EditorProps = $props();

  const workspace = useWorkspace();

  let width = $state(0);
  let filter = $state('');
  let field = $state<HTMLElement>();

  const all = $derived(
    workspace.tree.files
      .map(({ path }) => path)
      .filter((path) => isInside(path, tab.path) && isPictureName(path))
      .sort((a, b) => compareText(foldCase(a), foldCase(b))),
  );
  const paths = $derived(
    all.filter((path) => foldCase(path.slice(tab.path.length)).includes(foldCase(filter.trim()))),
  );
  const columns = $derived(Math.max(1, Math.floor(width / CELL_WIDTH)));
  const rows = $derived([...Map.groupBy(paths, (_, index) => Math.floor(index / columns)).values()]);

  const sessions = new Map([
    PICTURE_LIST.offer({
      get paths() {
        return paths;
      },
    }),
  ]);
  onMount(() => workspace.registerEditor(tab, { sessions, focus: () => field?.focus() }));
</script>

<Toolbar label="Tools">
  <input
    type="text"
    aria-label="Filter pictures"
    placeholder="Filter"
    spellcheck="false"
    bind:this={field}
    bind:value={filter}
  />
  <span class="muted grow">{plural(paths.length, 'picture')}</span>
  <CommandButton command={exportListed} look="quiet small" />
</Toolbar>
<div class="grid" bind:clientWidth={width}>
  {#if paths.length === 0}
    <Empty
      icon={Images}
      title={all.length === 0 ? 'No pictures in this folder' : 'No picture matches'}
      text="BMP, TGA and PNG files show here, from all the folders inside too."
    />
  {:else if width > 0}
    <VList data={rows} getKey={(row: string[]) => row.join()}>
      {#snippet children(row: string[])}
        <div class="row" style:grid-template-columns="repeat({columns}, minmax(0, 1fr))">
          {#each row as path (path)}
            <Thumbnail {path} />
          {/each}
        </div>
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  input[type='text'] {
    width: 160px;
    height: 24px;
  }

  span {
    padding: 0 8px;
  }

  .grid {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .row {
    display: grid;
    padding: 4px 8px 0;
  }
</style>
