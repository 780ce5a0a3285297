<script lang="ts">
  import { X } from '@lucide/svelte';
  import { isEnabled } from '../../../commands/command';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { useApp } from '../../../state/app.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { addFolder, addGameFolder, addOpenFolder } from './commands';
  import type { LibrarySession } from './session.svelte';

  const { library }: { library: LibrarySession } = $props();
  const app = useApp();
  const folders = $derived(library.state?.folders ?? []);

  const suggestions = $derived(
    [
      { command: addGameFolder, hint: library.state?.gameFolders.join('\n') },
      { command: addOpenFolder, hint: library.openFolder },
    ].filter(({ command }) => isEnabled(app, command)),
  );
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
    {#each suggestions as { command, hint } (command.id)}<CommandButton
        {command}
        {hint}
        look="primary small"
      />{/each}
    <CommandButton command={addFolder} look="small" />
  </div>
</Facts>
