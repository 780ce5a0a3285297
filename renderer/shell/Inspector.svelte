<script lang="ts">
  import type { FileInfo } from '../../core/api';
  import { totalSize } from '../../core/binary/byte-source';
  import { describeFacts } from '../../core/formats/facts';
  import type { Facts as FileFacts } from '../../core/formats/format';
  import { nameOf, parentOf } from '../../core/paths';
  import { describeChange } from '../../core/source/changes';
  import { filesUnder } from '../../core/source/explorer';
  import { formatSize, plural } from '../../core/units';
  import { isEnabled } from '../commands/command';
  import CommandButton from '../commands/CommandButton.svelte';
  import { replace, showPictures } from '../commands/convert';
  import { editOutside, revert } from '../commands/edit';
  import { addNote, compareFile } from '../commands/history';
  import { FOLDER_COMMANDS } from '../menus/menus';
  import { exportArchive, extractAll, extractConverted, extractSelection } from '../commands/source';
  import UsedBy from '../editors/UsedBy.svelte';
  import NoteList from '../history/NoteList.svelte';
  import { useApp } from '../state/app.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Facts from '../ui/Facts.svelte';
  import FileIcon from '../ui/FileIcon.svelte';
  import Panel from '../ui/Panel.svelte';
  import { editorNamed } from './editors';
  import ErrorBoundary from './ErrorBoundary.svelte';

  const app = useApp();
  const workspace = useWorkspace();
  const { source, tabs, tree } = $derived(workspace);
  const pinned = $derived(
    workspace.editor?.keepsInspector ? tree.byPath.get(tabs.active?.path ?? '') : undefined,
  );
  const selected = $derived(pinned ? [pinned] : workspace.selected);
  const single = $derived(pinned ?? workspace.single);
  const file = $derived(single?.kind === 'file' ? single.path : undefined);
  const subject = $derived(workspace.editor?.subject?.());
  const revision = $derived(source.revision);

  const notes = $derived(source.notes.filter(({ path }) => path === single?.path));

  let description = $state.raw<{ path: string; info: FileInfo }>();
  const info = $derived(description?.path === file ? description?.info : undefined);

  $effect(() => {
    if (file === undefined) return;
    const [path, requested] = [file, revision];
    // Errors are ignored here, since the file's tab reports them.
    app.client.call('describe', { path }).then(
      (answer) =>
        (description = path === file && requested === revision ? { path, info: answer } : description),
      () => undefined,
    );
  });

  const title = $derived.by(() => {
    if (subject) return subject;
    if (single) return nameOf(single.path);
    return selected.length > 0 ? plural(selected.length, 'item') : source.title;
  });

  const kind = $derived(single?.kind ?? (source.root === '' || selected.length > 0 ? 'folder' : 'archive'));

  const contents = $derived.by((): FileFacts => {
    const facts = workspace.editor?.showsFacts ? {} : info?.facts;
    if (file !== undefined) return { size: info?.size ?? single?.size ?? 0, ...facts };
    const files = filesUnder(workspace.tree, selected.length > 0 ? selected.map(({ path }) => path) : ['']);
    return { files: files.length, size: totalSize(files) };
  });

  const details = $derived.by((): FileFacts => {
    if (selected.length === 0) return { kind: source.description, location: source.location };
    const change = single && workspace.marks.changes.get(single.path);
    const folder = single && parentOf(workspace.shortPath(single.path));
    return {
      ...(info && { format: info.title }),
      ...(folder && { folder }),
      ...(change && { status: describeChange(change) }),
      ...(change?.kind === 'modified' && { original: formatSize(change.originalSize) }),
    };
  });

  const actions = $derived.by(() => {
    if (subject) return [addNote];
    if (selected.length === 0) return [showPictures, extractAll, exportArchive];
    const forFolders = file === undefined ? [...FOLDER_COMMANDS, showPictures, extractConverted] : [];
    return [...forFolders, compareFile, addNote, replace, editOutside, extractSelection, revert];
  });
</script>

<Panel title="Inspector">
  <div class="panel-list">
    <h3 class="selectable hstack">
      <FileIcon path={subject ? (file ?? '') : title} {kind} />
      {title}
    </h3>
    {#if tabs.active?.path === single?.path}
      {#key workspace.editor}<ErrorBoundary what="This panel">
          {@render workspace.editor?.inspector?.()}
        </ErrorBoundary>{/key}
    {/if}
    {#if file !== undefined && info && editorNamed(info.editor)?.showsUsedBy}
      <UsedBy path={file} />
    {/if}
    {#if notes.length > 0}
      <div class="notes">
        <h4 class="caption">Notes</h4>
        <NoteList {notes} showsFileNames={false} />
      </div>
    {/if}
    {#if !subject}<Facts title="Details" facts={describeFacts({ ...details, ...contents })} />{/if}
    <div class="actions">
      {#each subject || single === workspace.single ? actions : [] as command (command.id)}
        {#if isEnabled(app, command)}<CommandButton {command} look="quiet" />{/if}
      {/each}
    </div>
  </div>
</Panel>

<style>
  h3 {
    gap: 8px;
    padding: 2px 12px 12px;
    font-size: 14px;
  }

  .notes {
    padding-bottom: 8px;
    border-top: 1px solid var(--border);
  }

  h4 {
    margin: 12px 12px 4px;
  }

  .actions {
    display: grid;
    padding: 8px 4px;
    border-top: 1px solid var(--border);
  }

  .actions :global(.button) {
    justify-content: flex-start;
    gap: 8px;
    font-weight: 400;
  }
</style>
