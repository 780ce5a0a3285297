<script lang="ts">
  // A video that follows the playhead. While an anchor is being set, it has its own controls instead.
  import { X } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { videoTimeAt, withAnchor } from '../../../../core/games/rivals/replay/time';
  import { formatTime } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { problemsIn } from '../../../state/app.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { attachVideo, detachVideo, setAnchor } from './commands';
  import type { ReplaySession } from './session';

  /** A playing video is left alone until it has drifted this many seconds, since seeking makes it stutter. */
  const MAX_DRIFT = 0.12;
  /** Seconds added when seeking, since a time exactly at the start of a video frame may show the previous frame. */
  const SEEK_EPSILON = 0.002;
  const NUDGES = [-60, -1, 1, 60];
  /** The slowest playback rate that browsers support. */
  const MIN_RATE = 0.0625;

  const { session, path }: { session: ReplaySession; path: string } = $props();
  const { playback, memo, isAnchoring } = $derived(session);

  let video = $state<HTMLVideoElement>();
  let address = $state<string>();
  let errorText = $state('');
  let duration = $state(0);

  $effect(() => {
    errorText = '';
    session.app.client.call('video', { from: path }).then(
      (offered) => (address = offered),
      (thrown: unknown) => (errorText = `${path}: ${problemsIn(thrown)[0]?.message ?? ''}`),
    );
  });

  $effect(() => {
    if (!video || !(duration > 0)) return;
    const wanted = videoTimeAt(memo.anchors, session.frame) + SEEK_EPSILON;
    const runs =
      playback.isPlaying && !isAnchoring && playback.rate >= MIN_RATE && wanted >= 0 && wanted < duration;
    const hasDrifted = Math.abs(video.currentTime - wanted) > (runs ? MAX_DRIFT * playback.rate : 0.001);
    if (!isAnchoring && hasDrifted && !(runs && video.seeking)) video.currentTime = Math.max(0, wanted);
    video.playbackRate = Math.max(MIN_RATE, playback.rate);
    // `play` rejects if the video is paused before it has started, which is not an error.
    if (runs && video.paused) video.play().catch(() => undefined);
    else if (!runs && !untrack(() => isAnchoring)) video.pause();
  });

  function anchor(): void {
    memo.anchors = withAnchor(memo.anchors, { frame: session.frame, seconds: video?.currentTime ?? 0 });
    session.isAnchoring = false;
  }

  function nudge(sixtieths: number): void {
    if (video) video.currentTime += sixtieths / 60;
  }
</script>

<section aria-label="Video">
  {#if errorText}
    <p class="muted selectable">{errorText}</p>
  {:else}
    <!-- svelte-ignore a11y_media_has_caption (it is the user's own recording) -->
    <video
      bind:this={video}
      bind:duration
      src={address}
      controls={isAnchoring}
      onerror={() => (errorText = 'This video cannot be played. Save it as MP4 (H.264) or WebM.')}
    ></video>
  {/if}
  <div class="side">
    {#if isAnchoring}
      <p class="small">Move the video to replay frame {session.frame}.</p>
      <div class="fields wrap">
        {#each NUDGES as by (by)}
          <button type="button" class="button small" data-repeats onclick={() => nudge(by)}>
            {by < 0 ? '−' : '+'}{Math.abs(by) === 1 ? '1 f' : '1 s'}
          </button>
        {/each}
      </div>
      <div class="fields">
        <button type="button" class="button small primary" onclick={anchor}>Anchor here</button>
        <button type="button" class="button small" onclick={() => (session.isAnchoring = false)}>
          Cancel
        </button>
      </div>
    {:else}
      {#each memo.anchors as { frame, seconds }, index (index)}
        <div class="choice">
          Frame {frame} is at {formatTime(seconds)}
          <IconButton
            icon={X}
            label="Remove the anchor at frame {frame}"
            onclick={() => (memo.anchors = memo.anchors.filter((other) => other.frame !== frame))}
          />
        </div>
      {:else}
        <p class="muted small">Put the playhead on a moment that you can see, such as Go, and anchor it.</p>
      {/each}
      <div class="fields wrap">
        {#if errorText}
          <CommandButton command={attachVideo} look="small" />
        {:else}
          <CommandButton command={setAnchor} look="small" />
        {/if}
        <CommandButton command={detachVideo} look="small" />
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 0 1 30%;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(210px, 50%);
    min-height: 110px;
    border-bottom: 1px solid var(--border);
  }

  video {
    width: 100%;
    height: 100%;
    background: black;
  }

  section > p,
  .side {
    padding: 10px;
  }

  .side {
    display: grid;
    align-content: start;
    gap: 8px;
    overflow-y: auto;
  }
</style>
