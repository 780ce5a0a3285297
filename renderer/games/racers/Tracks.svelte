<script lang="ts">
  import { Flag } from '@lucide/svelte';
  import { Loader } from '../../../core/formats/loader';
  import { isInTrackFolder } from '../../../core/games/racers/design/names';
  import { manifestIn } from '../../../core/games/racers/track/folders';
  import { compareText, nameOf, parentOf } from '../../../core/paths';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';
  import { useWorkspace, type Workspace } from '../../state/workspace.svelte';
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

  async function list({ tree, source: { revision } }: Workspace): Promise<void> {
    const [{ titleOf }, { readDesign }] = await Promise.all([
      import('../../../core/games/racers/track/titles'),
      import('../../../core/games/racers/design/design-file'),
    ]);
    const found = await new SourceFiles(app.client, tree).run((files) => ({
      tracks: tracksIn(tree).map((folder) => ({ folder, title: titleOf(files, folder) })),
      designs: designsIn(tree).map((path) => ({
        path,
        title: new Loader(files).at(path, readDesign)?.value.design.name ?? nameOf(path),
      })),
    }));
    if (tree !== workspace.tree || revision !== workspace.source.revision) return;
    // The game's own tracks come before their exported copies.
    const isCopy = (folder: string): number => Number(workspace.enclosingExport(folder) !== undefined);
    tracks = found.tracks.sort(
      (a, b) => compareText(a.title, b.title) || isCopy(a.folder) - isCopy(b.folder),
    );
    designs = found.designs;
  }

  // The names are in the game's menus and in the designs, so any edit may change them.
  $effect(() => void list(workspace));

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
