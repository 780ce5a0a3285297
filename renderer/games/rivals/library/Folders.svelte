<script lang="ts">
  import { X } from '@lucide/svelte';
  import { useApp } from '../../../state/app.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { hasReplays } from './has-replays';
  import type { LibraryView } from './library.svelte';

  const { library }: { library: LibraryView } = $props();
  const app = useApp();
  const folders = $derived(library.state?.folders ?? []);

  const suggestions = $derived(
    [
      ...(library.state?.gameFolders ?? []).map((folder) => ({ folder, title: "Add the game's folder" })),
      ...(app.workspace && hasReplays(app.workspace.tree)
        ? [{ folder: app.workspace.source.folder, title: 'Add the open folder' }]
        : []),
    ].filter(({ folder }) => !folders.includes(folder)),
  );

  async function pick(): Promise<void> {
    const chosen = await app.pick({ title: 'Add a folder of replays', action: 'Add', mode: 'folder' });
    if (chosen.length > 0) await library.saveFolders([...folders, ...chosen]);
  }
</script>

<Facts title="Folders">
  {#each folders as folder (folder)}
    <div class="choice">
      <span class="truncate spacer" title={folder}>{folder.replace(/^.*[\\/](?=.)/, '')}</span>
      <IconButton
        icon={X}
        label="Remove {folder} from the library"
        onclick={() => library.saveFolders(folders.filter((other) => other !== folder))}
      />
    </div>
  {/each}
  <div class="fields wrap">
    {#each suggestions as { folder, title } (folder + title)}
      <button
        type="button"
        class="button small primary"
        title={folder}
        onclick={() => library.saveFolders([...folders, folder])}
      >
        {title}
      </button>
    {/each}
    <button type="button" class="button small" onclick={pick}>Add a folder…</button>
  </div>
</Facts>
