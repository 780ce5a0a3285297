<script lang="ts">
  import { ListMusic, Play, Square } from '@lucide/svelte';
  import { onMount, untrack } from 'svelte';
  import { resolve } from '../../../core/formats/references';
  import { readSound } from '../../../core/games/racers/sound/alp';
  import { readSoundList, referencesInList } from '../../../core/games/racers/sound/sound-list';
  import { formatSize, plural } from '../../../core/units';
  import CommandButton from '../../commands/CommandButton.svelte';
  import type { EditorProps } from '../../editors/editor';
  import EditorBar from '../../editors/EditorBar.svelte';
  import { watchFiles, LiveFile } from '../../editors/live-file.svelte';
  import { Player } from '../../editors/sound/player.svelte';
  import Waveform from '../../editors/sound/Waveform.svelte';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Empty from '../../ui/Empty.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { editList, SOUND_LIST } from './sound-commands';

  const { tab, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => tab);
  const player = new Player();
  const file = new LiveFile(app, path, (bytes) => readSoundList(path, bytes));
  const files = () => [file];
  watchFiles(app, files, (thrown) => onfail(thrown));

  let list = $state<HTMLElement>();
  let current = $state<number>();

  const rows = $derived(
    (file.value ? referencesInList(path, file.value) : []).map((reference) => ({
      ...reference,
      target: resolve(workspace.names, reference),
    })),
  );
  const problem = $derived(file.value?.problems[0]);

  async function play(index: number, target: string): Promise<void> {
    if (index === current && player.isPlaying) {
      player.pause();
      return;
    }
    current = index;
    const sound = readSound(target, await app.client.readQueued(target));
    if (index !== current) return;
    player.load(sound);
    player.play();
  }

  const editAsText = (): void =>
    workspace.openFile(path, { editor: 'text', place: { line: problem?.line ?? 1 } });

  $effect(() => {
    const line = tab.place?.line;
    if (line === undefined || !list) return;
    current = rows.findIndex(({ place }) => place.line === line);
    list.children[current]?.scrollIntoView({ block: 'center' });
    workspace.tabs.clearPlace(tab);
  });

  onMount(() => {
    const unregister = workspace.registerEditor(tab, {
      sessions: new Map([SOUND_LIST.offer({ editAsText })]),
      focus: () => list?.querySelector('button')?.focus(),
    });
    return () => {
      unregister();
      current = undefined;
      player.close();
    };
  });
</script>

<EditorBar
  {path}
  summary="{plural(rows.length, 'sound')}. Other files use them by number, so add new ones at the end."
>
  <CommandButton command={editList} look="quiet small" />
</EditorBar>
{#if problem}
  <Notice severity={problem.severity} text="Line {problem.line}: {problem.message}">
    <CommandButton command={editList} look="small" />
  </Notice>
{/if}
{#if rows.length > 0}
  <ul class="panel-list" aria-label="Sounds" bind:this={list}>
    {#each rows as { name, target }, index (index)}
      {const isPlaying = $derived(index === current && player.isPlaying)}
      <li aria-current={index === current}>
        <span class="muted number">{index}</span>
        <IconButton
          icon={isPlaying ? Square : Play}
          label="{isPlaying ? 'Stop' : 'Play'} {name}"
          disabled={target === undefined}
          onclick={() => app.attempt('The sound could not be played', () => play(index, target ?? ''))}
        />
        <button
          type="button"
          class="truncate name"
          disabled={target === undefined}
          onclick={() => workspace.openFile(target ?? '')}
        >
          {name}
        </button>
        <span class="muted">
          {target === undefined ? 'Not found' : formatSize(workspace.tree.byPath.get(target)?.size ?? 0)}
        </span>
      </li>
    {/each}
  </ul>
  {#if player.sound}
    <div class="wave"><Waveform {player} /></div>
  {/if}
{:else if file.value}
  <Empty icon={ListMusic} title="No sounds" text="Edit the list to add some." />
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 30px;
    padding: 0 14px;
    font-variant-numeric: tabular-nums;
  }

  li[aria-current='true'] {
    background: var(--selection);
  }

  .number {
    width: 24px;
    text-align: right;
  }

  .name {
    margin-right: auto;
  }

  .name:hover:enabled {
    text-decoration: underline;
  }

  .wave {
    flex: 0 0 110px;
    min-height: 0;
    padding: 10px 14px;
  }
</style>
