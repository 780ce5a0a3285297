<script lang="ts">
  import { untrack } from 'svelte';
  import { checkReplay } from '../../../../core/games/rivals/replay/replay';
  import { clockAt } from '../../../../core/games/rivals/replay/time';
  import { isError } from '../../../../core/problem';
  import { plural } from '../../../../core/units';
  import { execute } from '../../../commands/command';
  import type { EditorProps } from '../../../editors/editor';
  import { watchFiles } from '../../../editors/live-file.svelte';
  import { TRANSPORT } from '../../../editors/transport';
  import Transport from '../../../editors/Transport.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { goToFrame, REPLAY } from './commands';
  import Controller from './Controller.svelte';
  import ReplayInspector from './panels/ReplayInspector.svelte';
  import PlaylistBar from './PlaylistBar.svelte';
  import { RollPointer } from './pointer-input.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import Roll from './Roll.svelte';
  import { ReplaySession } from './session';
  import Video from './Video.svelte';

  const { tab, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const session = untrack(() => new ReplaySession(app, workspace, tab));
  const pointer = new RollPointer(session);
  const { file, timeline } = session;

  let root = $state<HTMLElement>();

  watchFiles(
    app,
    () => [file],
    (thrown) => onfail(thrown),
  );

  const problems = $derived(file.value ? checkReplay(file.value) : []);
  const damage = $derived(problems.find(isError));

  $effect(() => {
    const { frame, slot } = tab.place ?? {};
    // The roll cannot be centred until its width has been measured, and the memo would reset the panel.
    if (frame === undefined || timeline.width <= 1 || !session.storedMemo.isLoaded) return;
    workspace.tabs.clearPlace(tab);
    untrack(() => {
      session.show(frame, slot);
      session.steps.arrive();
    });
  });

  $effect(() => {
    if (!file.value) return;
    const { frame } = session;
    session.tab.memory.frame = frame;
    untrack(() => timeline.bringIntoView(frame));
  });

  $effect(() => {
    if (!root) return;
    const withdraw = workspace.registerEditor(tab, {
      status() {
        const { from = 0, to = 0, isGap } = session.selection ?? {};
        return isGap ? `${plural(to - from, 'frame')} from one press to the other` : pointer.hint;
      },
      inspector,
      sessions: new Map([REPLAY.offer(session), TRANSPORT.offer(() => session.playable)]),
      showsFacts: true,
      here: () => ({ place: { frame: session.frame, slot: session.player?.slot } }),
      focus: () => root?.querySelector('canvas')?.focus({ preventScroll: true }),
      goTo: () => session.actions.askForFrame(),
      problems: () => problems,
    });
    return () => {
      withdraw();
      session.playback.pause();
    };
  });
</script>

{#snippet inspector()}
  <ReplayInspector {session} />
{/snippet}

{#if file.value}
  <div class="editor" bind:this={root} data-scope="canvas">
    <ReplayBar {session} />
    <PlaylistBar {session} />
    {#if damage}
      <Notice severity="error" text="{damage.message} {damage.remedy}" />
    {/if}
    {#if session.memo.video !== null}
      <Video {session} path={session.memo.video} />
    {/if}
    <Roll {session} {pointer} />
    <Transport label="Playback" playable={session.playable} time="Frame {session.frame}">
      {#snippet clock()}
        <button
          type="button"
          class="button quiet small"
          title="Go to a frame or time"
          onclick={() => execute(app, goToFrame)}
        >
          Frame {session.frame}
          <span class="muted">{clockAt(session.frame)}</span>
        </button>
      {/snippet}
    </Transport>
    {#if session.changedFrom !== undefined}
      <Notice
        text="Changed at frame {session.changedFrom}. The match will play out differently, and this is untested in the game."
      />
    {/if}
    <div class="controllers">
      {#each session.humans as player (player.slot)}
        <Controller {session} {player} />
      {/each}
    </div>
  </div>
{/if}

<style>
  .editor {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  button {
    justify-content: space-between;
    min-width: 140px;
  }

  .controllers {
    display: flex;
    flex: none;
    overflow-x: auto;
    border-top: 1px solid var(--border);
    background: var(--surface-panel);
  }
</style>
