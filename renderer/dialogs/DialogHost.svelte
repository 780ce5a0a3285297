<script lang="ts">
  import CompareDialog from '../compare/CompareDialog.svelte';
  import CompareSnapshots from '../history/CompareSnapshots.svelte';
  import NoteDialog from '../history/NoteDialog.svelte';
  import ChangeDialog from '../mods/ChangeDialog.svelte';
  import { useApp } from '../state/app.svelte';
  import { paletteChoices, searchChoices } from './choices';
  import Chooser from './Chooser.svelte';
  import FilePicker from './FilePicker.svelte';
  import PromptDialog from './PromptDialog.svelte';
  import QuestionDialog from './QuestionDialog.svelte';
  import ReportDialog from './ReportDialog.svelte';
  import ShortcutSheet from './ShortcutSheet.svelte';

  const PALETTE_TITLE = 'Go to a file, or type > for commands';

  const app = useApp();
  const { dialogs } = app;
</script>

<!-- A keyed list of one item lets a closing dialog keep its data until it is destroyed. -->
{#each dialogs.current ? [dialogs.current] : [] as dialog (dialog)}
  {const onclose = (): void => dialogs.close(dialog)}
  {#if dialog.kind === 'palette'}
    <Chooser title={PALETTE_TITLE} initial={dialog.query} search={paletteChoices(app)} {onclose} />
  {:else if dialog.kind === 'choice'}
    <Chooser
      title={dialog.title}
      search={(query: string) => searchChoices(dialog.choices, query)}
      {onclose}
    />
  {:else if dialog.kind === 'reduction'}
    {#await import('../editors/picture/ReductionDialog.svelte') then { default: ReductionDialog }}
      <ReductionDialog reduction={dialog.reduction} {onclose} />
    {/await}
  {:else if dialog.kind === 'model-import' && app.workspace}
    {#await import('../scene3d/ImportDialog.svelte') then { default: ImportDialog }}
      <ImportDialog workspace={app.workspace} pending={dialog.pending} {onclose} />
    {/await}
  {:else if dialog.kind === 'game'}
    <dialog.component {...dialog.props} {onclose} />
  {:else if dialog.kind === 'shortcuts'}
    <ShortcutSheet {onclose} />
  {:else if dialog.kind === 'report'}
    <ReportDialog report={dialog.report} {onclose} />
  {:else if dialog.kind === 'prompt'}
    <PromptDialog prompt={dialog.prompt} {onclose} />
  {:else if dialog.kind === 'question'}
    <QuestionDialog question={dialog.question} answer={dialog.answer} {onclose} />
  {:else if dialog.kind === 'replace'}
    {#await import('../views/search/ReplaceDialog.svelte') then { default: ReplaceDialog }}
      <ReplaceDialog request={dialog.request} preview={dialog.preview} {onclose} />
    {/await}
  {:else if dialog.kind === 'snapshots'}
    <CompareSnapshots snapshots={dialog.snapshots} {onclose} />
  {:else if dialog.kind === 'note'}
    <NoteDialog note={dialog.note} {onclose} />
  {:else if dialog.kind === 'compare'}
    <CompareDialog {onclose} />
  {:else if dialog.kind === 'mods'}
    <ChangeDialog change={dialog.change} preview={dialog.preview} {onclose} />
  {:else if dialog.kind === 'export-mod' && app.workspace}
    {#await import('../mods/ExportDialog.svelte') then { default: ExportDialog }}
      <ExportDialog {app} workspace={app.workspace} {onclose} />
    {/await}
  {:else if dialog.kind === 'picker'}
    <FilePicker request={dialog.request} answer={dialog.answer} {onclose} />
  {/if}
{/each}
