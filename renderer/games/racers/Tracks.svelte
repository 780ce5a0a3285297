<script lang="ts">
  import { Flag } from '@lucide/svelte';
  import { Loader } from '../../../core/formats/loader';
  import { isInTrackFolder } from '../../../core/games/racers/design/names';
  import { manifestIn } from '../../../core/games/racers/track/folders';
  import { compareText, nameOf, parentOf } from '../../../core/paths';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import PlaceRow from '../../ui/lists/PlaceRow.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { duplicateTrack, newTrack } from './design/commands';
  import { gameDifficulty } from './difficulty/command';
  import { designsIn, tracksIn } from './track-list';
  import { TRACK } from './track/commands';

  const app = useApp();
  const workspace = useWorkspace();

  let tracks = $state.raw<readonly { folder: string; title: string }[]>();

  let designs = $state.raw<readonly { path: string; title: string }[]>([]);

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

  async function listDesigns(source: SourceFiles, paths: readonly string[]): Promise<void> {
    const { readDesign } = await import('../../../core/games/racers/design/design-file');
    designs = await source.run((files) =>
      paths.map((path) => ({
        path,
        title: new Loader(files).at(path, readDesign)?.value.design.name ?? nameOf(path),
      })),
    );
  }

  // A design's name is in its file, so any edit may change it.
  $effect(() => {
    if (workspace.source.revision >= 0)
      void listDesigns(new SourceFiles(app.client, workspace.tree), designsIn(workspace.tree));
  });

  // The editor is preloaded, since the user is about to open a track.
  void import('./track/TrackEditor.svelte');
</script>

<Panel title="Tracks">
  {#snippet actions()}
    <CommandButton command={duplicateTrack} />
    <CommandButton command={gameDifficulty} />
  {/snippet}
  <div class="panel-list" data-scope="tracks" tabindex="-1">
    {#each tracks ?? [] as { folder, title } (folder)}
      <PlaceRow
        {title}
        name={workspace.enclosingExport(folder) ?? nameOf(folder)}
        isCurrent={TRACK.of(workspace.editor)?.folder === folder}
        onclick={() => workspace.openFile(manifestIn(workspace.names, folder) ?? '', { editor: 'track' })}
      />
    {/each}
    {#if designs.length > 0}<h3 class="caption">Designs</h3>{/if}
    {#each designs as { path, title } (path)}
      <PlaceRow
        {title}
        name={nameOf(isInTrackFolder(path) ? parentOf(path) : path)}
        isCurrent={workspace.tabs.active?.path === path}
        onclick={() => workspace.openFile(path)}
      />
    {/each}
    {#if tracks?.length === 0 && designs.length === 0}
      <Empty icon={Flag} title="No tracks" text="Open LEGO.JAM, or a folder with a track's RAB file in it." />
    {/if}
  </div>
  <div class="panel-actions">
    <CommandButton command={newTrack} look="plain" />
  </div>
</Panel>

<style>
  h3 {
    padding: 12px 12px 4px;
  }
</style>
