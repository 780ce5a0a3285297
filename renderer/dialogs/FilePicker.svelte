<script lang="ts">
  import { ArrowUp, House } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { PickRequest } from '../../core/host/desktop-api';
  import { useApp } from '../state/app.svelte';
  import FileIcon from '../ui/FileIcon.svelte';
  import { indexAfter } from '../ui/lists/list-keys';
  import Modal from '../ui/Modal.svelte';
  import { type Entry, Picker } from './picker.svelte';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    request: PickRequest;
    answer: (paths: string[]) => void;
    onclose: () => void;
  }

  const { request, answer, onclose }: Props = $props();
  const { client } = useApp();
  const picker = untrack(() => new Picker(client, request));

  let list = $state<VListHandle>();
  const action = $derived(picker.warnsOfReplacing ? 'Replace' : request.action);
  const entries = $derived(picker.listing?.entries.filter((entry) => picker.canChoose(entry)) ?? []);

  async function confirm(): Promise<void> {
    const paths = await picker.confirm();
    if (paths.length === 0) return;
    answer(paths);
    onclose();
  }

  function click(event: MouseEvent, entry: Entry): void {
    const adds = event.ctrlKey || event.metaKey ? 'also' : 'only';
    picker.choose(entry, event.shiftKey ? 'through' : adds);
  }

  const enter = (entry: Entry): unknown =>
    entry.isFolder ? picker.visit(picker.pathOf(entry.name)) : confirm();
  const goUp = (): unknown => picker.listing?.parent && picker.visit(picker.listing.parent);

  function press(event: KeyboardEvent): void {
    const current = picker.chosen.at(-1);
    const index = indexAfter(event.key, current ? entries.indexOf(current) : -1, entries.length) ?? -1;
    const next = entries[index];
    if (next) {
      picker.choose(next, event.shiftKey ? 'through' : 'only');
      list?.scrollToIndex(index, { align: 'nearest' });
    } else if (event.key === 'Enter' && current) enter(current);
    else if (event.key === 'Backspace') goUp();
    else return;
    event.preventDefault();
  }

  /** Enter in the path field navigates to that path, and confirms the dialog only if the path is a file. */
  async function pressInPath(event: KeyboardEvent): Promise<void> {
    if (event.key !== 'Enter' || picker.typed === picker.listing?.folder) return;
    event.preventDefault();
    if (request.mode === 'save') picker.moveNameOutOfFolder();
    const listing = await picker.visit(picker.typed);
    if (listing?.file !== undefined && request.mode.startsWith('file')) await confirm();
  }

  $effect(() => {
    if (picker.listing) list?.scrollTo(0);
  });
</script>

<Modal title={request.title} width={640} {action} {onclose} onsubmit={() => void confirm()}>
  <div class="hstack">
    <IconButton
      icon={ArrowUp}
      label="Up one folder"
      disabled={!picker.listing?.parent}
      repeats
      onclick={goUp}
    />
    <IconButton icon={House} label="Home folder" onclick={() => picker.visit('~')} />
    <input
      type="text"
      aria-label="Path"
      spellcheck="false"
      autocomplete="off"
      data-autofocus={request.mode === 'save' ? undefined : ''}
      bind:value={picker.typed}
      onkeydown={pressInPath}
    />
  </div>

  <div class="entries">
    <VList
      bind:this={list}
      data={entries}
      role="listbox"
      aria-label="Files and folders"
      aria-multiselectable={request.mode === 'files'}
      tabindex={0}
      onkeydown={press}
    >
      {#snippet children(entry: Entry)}
        <button
          type="button"
          class="menu-item"
          role="option"
          tabindex="-1"
          aria-selected={picker.chosen.includes(entry)}
          onclick={(event) => click(event, entry)}
          ondblclick={() => enter(entry)}
        >
          <FileIcon path={entry.name} kind={entry.isFolder ? 'folder' : 'file'} />
          <span class="truncate">{entry.name}</span>
        </button>
      {/snippet}
    </VList>

    {#if picker.listing && entries.length === 0}
      <p class="muted">{request.mode === 'folder' ? 'No folders in here.' : 'This folder is empty.'}</p>
    {/if}
  </div>

  {#if request.mode === 'save'}
    <label class="hstack">
      Name <input type="text" spellcheck="false" autocomplete="off" data-autofocus bind:value={picker.name} />
    </label>
  {/if}
  {#if picker.errorText || picker.warnsOfReplacing}
    <p role="alert" class="error-text">
      {picker.errorText || `${picker.fullName} is already there, and would be replaced.`}
    </p>
  {/if}
</Modal>

<style>
  .entries {
    position: relative;
    height: 300px;
    padding: 4px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .entries button {
    width: 100%;
  }

  .entries p {
    position: absolute;
    inset: 12px;
  }
</style>
