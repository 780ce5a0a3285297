<script lang="ts">
  import { Flag } from '@lucide/svelte';
  import { manifestIn } from '../../../core/games/racers/track/folders';
  import { compareText, nameOf } from '../../../core/paths';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import PlaceRow from '../../ui/lists/PlaceRow.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { gameDifficulty } from './difficulty/command';
  import { tracksIn } from './track-list';
  import { TRACK } from './track/commands';

  const app = useApp();
  const workspace = useWorkspace();

  let tracks = $state.raw<readonly { folder: string; title: string }[]>();

  async function list(source: SourceFiles, folders: readonly string[]): Promise<void> {
    const { titleOf } = await import('../../../core/games/racers/track/titles');
    const found = await source.run((files) =>
      folders.map((folder) => ({ folder, title: titleOf(files, folder) })),
    );
    // The game's own tracks come before their exported copies.
    const isCopy = (folder: string): number => Number(workspace.enclosingExport(folder) !== undefined);
    tracks = found.sort((a, b) => compareText(a.title, b.title) || isCopy(a.folder) - isCopy(b.folder));
  }

  $effect(() => void list(new SourceFiles(app.client, workspace.tree), tracksIn(workspace.tree)));

  // The editor is preloaded, since the user is about to open a track.
  void import('./track/TrackEditor.svelte');
</script>

<Panel title="Tracks">
  {#snippet actions()}<CommandButton command={gameDifficulty} />{/snippet}
  <div class="panel-list" data-scope="tracks" tabindex="-1">
    {#each tracks ?? [] as { folder, title } (folder)}
      <PlaceRow
        {title}
        name={workspace.enclosingExport(folder) ?? nameOf(folder)}
        isCurrent={TRACK.of(workspace.editor)?.folder === folder}
        onclick={() => workspace.openFile(manifestIn(workspace.names, folder) ?? '', { editor: 'track' })}
      />
    {/each}
    {#if tracks?.length === 0}
      <Empty icon={Flag} title="No tracks" text="Open LEGO.JAM, or a folder with a track's RAB file in it." />
    {/if}
  </div>
</Panel>
