<script lang="ts">
  import { FolderSearch, MousePointerClick } from '@lucide/svelte';
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { execute, isEnabled, keysOf } from '../commands/command';
  import CommandButton from '../commands/CommandButton.svelte';
  import { addFiles } from '../commands/edit';
  import { repoint } from '../commands/history';
  import { extractAll } from '../commands/source';
  import { goToFile, showCommands } from '../commands/view';
  import DemoWelcome from '../help/DemoWelcome.svelte';
  import { showManual } from '../help/manual-commands';
  import { useApp } from '../state/app.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import Key from '../ui/Key.svelte';
  import ComparisonOr from './ComparisonOr.svelte';
  import EditorSide from './EditorSide.svelte';
  import MovedProjectNotice from './MovedProjectNotice.svelte';

  const HINTS = [goToFile, addFiles, extractAll, showCommands, showManual];

  const app = useApp();
  const workspace = useWorkspace();
  const { source } = $derived(workspace);

  const hints = $derived(HINTS.filter((command) => isEnabled(app, command)));

  $effect(() => {
    if (!workspace.wantsEditorFocus || !workspace.editor || app.dialogs.current) return;
    workspace.wantsEditorFocus = false;
    workspace.editor.focus();
  });
</script>

<section class="vstack" aria-label="Editor">
  <MovedProjectNotice />
  <ComparisonOr>
    {#if source.isMissing}
      <Empty
        icon={FolderSearch}
        title="{source.title} is not where it was"
        text="This project was made for {source.location}. Its edits, history and notes are all here."
      >
        <CommandButton command={repoint} look="primary" />
      </Empty>
    {:else if workspace.tabs.shown.length > 0}
      <PaneGroup direction="horizontal" style="flex: 1; min-height: 0">
        {#each workspace.tabs.sides as side, index (side)}
          {#if index > 0}<PaneResizer class="resizer" aria-label="Width of the editors" />{/if}
          <Pane order={side === 'left' ? 1 : 2} minSize={20}><EditorSide {side} /></Pane>
        {/each}
      </PaneGroup>
    {:else if source.isDemo}
      <DemoWelcome />
    {:else}
      <Empty
        icon={MousePointerClick}
        title="Pick a file to see it"
        text="Drop files on a folder to add or replace them. Nothing is written to disk until you apply."
      >
        <div class="hints">
          {#each hints as command (command.id)}
            <button type="button" class="button quiet" onclick={() => execute(app, command)}>
              {command.title}
              <Key key={keysOf(app, command)[0]} />
            </button>
          {/each}
        </div>
      </Empty>
    {/if}
  </ComparisonOr>
</section>

<style>
  section {
    height: 100%;
  }

  .hints {
    display: grid;
    width: 280px;
    margin-top: 10px;
  }

  .hints button {
    justify-content: flex-start;
    font-weight: 400;
  }
</style>
