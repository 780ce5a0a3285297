// The state of one replay's editor: its playhead, selection, tool and current player.
import { attemptsIn, type Thresholds, thresholdsOf } from '../../../../core/games/rivals/inputs/attempts';
import { firstDifference } from '../../../../core/games/rivals/inputs/frames';
import { nextPress } from '../../../../core/games/rivals/inputs/holds';

import {
  endOf,
  humansIn,
  type Player,
  readReplay,
  type Replay,
} from '../../../../core/games/rivals/replay/replay';
import { COUNTDOWN, FRAME_RATE, type Span, spanBetween } from '../../../../core/games/rivals/replay/time';
import { heightOf, lanesOf, leftOf } from '../../../../core/games/rivals/roll';
import type { Selection } from '../../../../core/games/rivals/selection';
import { clamp } from '../../../../core/geometry/vector';
import { LiveFile } from '../../../editors/live-file.svelte';
import { StoredMemo } from '../../../editors/memo.svelte';
import { Playback } from '../../../editors/playback.svelte';
import type { Playable } from '../../../editors/transport';
import type { App } from '../../../state/app.svelte';
import type { Tab } from '../../../state/tabs.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { MEMO, type Memo } from './memo';
import { Timeline } from './timeline.svelte';

const msOf = (frame: number): number => (1000 * frame) / FRAME_RATE;

const MAX_STRETCH = 1.8;

export class ReplayState {
  readonly file: LiveFile<Replay>;
  readonly storedMemo: StoredMemo<Memo>;
  readonly timeline = new Timeline(() => this.end);
  readonly playback = new Playback(
    [0.05, 0.1, 0.25, 0.5, 1, 2, 4],
    () => msOf(this.end),
    () =>
      this.isLooping && this.selection ? [msOf(this.selection.from), msOf(this.selection.to + 1)] : undefined,
  );
  memo = $state(MEMO.parse({}));
  tool = $state('select');
  selection = $state.raw<Selection>();
  isLooping = $state(false);
  /** While this is set, the video has its own controls and does not follow the playhead. */
  isAnchoring = $state(false);
  editsEveryone = $state(false);
  slot = $state<number>();
  /** The player whose figures are laid over the current player's. */
  comparedSlot = $state<number>();
  #opened: Replay | undefined;

  constructor(
    readonly app: App,
    workspace: Workspace,
    readonly tab: Tab,
  ) {
    this.file = new LiveFile(app, tab.path, (bytes) => {
      const replay = readReplay(tab.path, bytes);
      this.#opened ??= replay;
      return replay;
    });
    this.storedMemo = new StoredMemo(workspace, app, tab.path, {
      get: () => $state.snapshot(this.memo),
      // The memo is updated in place, since an open dialog may be about to change it.
      set: (memo) => Object.assign(this.memo, memo),
      // Once loaded, this page keeps its panel even if another page switches to a different one.
      parse: (stored) => ({
        ...MEMO.parse(stored),
        ...(this.storedMemo.isLoaded && { panel: this.memo.panel }),
      }),
    });
    this.playback.ms = msOf(tab.memory.frame ?? COUNTDOWN + 1);
  }

  /** No component that reads this is shown before the file has loaded. */
  get replay(): Replay {
    if (this.file.value) return this.file.value;
    throw new Error('The replay has not loaded yet.');
  }

  readonly end = $derived(endOf(this.replay));
  readonly frame = $derived(clamp(Math.floor(this.playback.ms / msOf(1) + 1e-6), 1, this.end));
  readonly humans = $derived(humansIn(this.replay));
  readonly player = $derived<Player | undefined>(
    this.humans.find(({ slot }) => slot === this.slot) ?? this.humans[0],
  );
  readonly compared = $derived(
    this.humans.find((each) => each !== this.player && each.slot === this.comparedSlot),
  );
  /** The players that an edit of frames applies to. */
  readonly targets = $derived(this.humans.filter((each) => this.editsEveryone || each === this.player));
  /** The selection, or else the playhead's frame. */
  readonly span = $derived<Span>(this.selection ?? { from: this.frame, to: this.frame });
  /** The lanes are stretched to fill this height. */
  #availableHeight = $state(0);
  readonly lanes = $derived.by(() => {
    const { replay, memo } = this;
    const needed = heightOf(lanesOf(replay, memo.showsUnused)) + 1;
    return lanesOf(replay, memo.showsUnused, clamp(this.#availableHeight / needed, 1, MAX_STRETCH));
  });
  readonly attempts = $derived(
    new Map(this.humans.map((player) => [player, attemptsIn(player.inputs, this.thresholdsOf(player))])),
  );

  /** The first frame whose inputs have changed since the tab was opened. */
  readonly changedFrom = $derived.by(() => {
    const frames = this.humans.flatMap(({ slot, inputs }) => {
      const old = this.#opened?.players.find((each) => each.slot === slot)?.inputs;
      return (old && firstDifference(old, inputs)) ?? [];
    });
    return frames.length > 0 ? Math.min(...frames) : undefined;
  });

  thresholdsOf(player: Player): Thresholds {
    return thresholdsOf(this.replay, player, this.memo.windows);
  }

  /** The interface for the transport bar. Its positions are frames. */
  get playable(): Playable {
    return {
      isPlaying: this.playback.isPlaying,
      position: this.frame,
      range: [1, this.end],
      toggle: () => this.playback.toggle(),
      seek: (frame) => this.seek(frame),
      step: (direction) => this.step(direction),
      speed: this.playback.speed,
      loop: { isOn: this.isLooping, toggle: () => (this.isLooping = !this.isLooping) },
    };
  }

  useTool(tool: string): void {
    this.tool = tool;
  }

  seek(frame: number): void {
    this.playback.ms = msOf(clamp(frame, 1, this.end));
  }

  /** Pauses on a frame, and zooms in far enough to tell frames apart. */
  show(frame: number, slot = this.slot): void {
    this.playback.pause();
    this.seek(frame);
    this.slot = slot;
    this.timeline.closeUpOn(this.frame);
  }

  step(frames: number): void {
    this.playback.pause();
    this.seek(this.frame + frames);
  }

  goToPress(direction: 1 | -1): void {
    const frame = nextPress(this.targets, this.frame, direction);
    if (frame !== undefined) this.step(frame - this.frame);
  }

  zoom(factor: number): void {
    this.timeline.zoom(factor, clamp(leftOf(this.timeline, this.frame + 0.5), 0, this.timeline.width));
  }

  /** Puts one end of the selection at the playhead. */
  mark(end: 'from' | 'to'): void {
    const other = this.selection?.[end === 'from' ? 'to' : 'from'] ?? this.frame;
    const isCrossed = end === 'from' ? other < this.frame : other > this.frame;
    this.selection = spanBetween(this.frame, isCrossed ? this.frame : other);
  }

  fitLanes(height: number): void {
    this.#availableHeight = height;
  }
}
