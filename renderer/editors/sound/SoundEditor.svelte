<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { readWav } from '../../../core/sound/wav';
  import { formatTime } from '../../../core/units';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { EditorProps } from '../editor';
  import EditorBar from '../EditorBar.svelte';
  import { watchFiles, LiveFile } from '../live-file.svelte';
  import { TRANSPORT } from '../transport';
  import Transport from '../Transport.svelte';
  import { Player, STEP_SECONDS } from './player.svelte';
  import Waveform from './Waveform.svelte';

  const { tab, onfail, read = readWav }: EditorProps & { read?: typeof readWav } = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => tab);
  const player = new Player();
  const file = new LiveFile(app, path, (bytes) => read(path, bytes));
  watchFiles(
    app,
    () => [file],
    (thrown) => onfail(thrown),
  );

  let stage: HTMLElement;

  $effect(() => {
    const sound = file.value;
    untrack(() => player.load(sound));
  });

  onMount(() => {
    const focus = (): void => stage.querySelector<HTMLElement>('[role=slider]')?.focus();
    const unregister = workspace.registerEditor(tab, {
      status: () => 'Space plays',
      focus,
      sessions: new Map([TRANSPORT.offer(() => player)]),
    });
    return () => {
      unregister();
      player.close();
    };
  });
</script>

<EditorBar {path} />
{#if file.value?.cut}
  <Notice severity="warning" text={file.value.cut.message} />
{/if}
<div bind:this={stage}><Waveform {player} /></div>
<Transport
  label="Playback"
  playable={player}
  step={STEP_SECONDS}
  time="{formatTime(player.seconds)} / {formatTime(player.length)}"
/>

<style>
  div {
    flex: 0 1 380px;
    min-height: 0;
    margin: auto 0;
    padding: 20px;
  }
</style>
