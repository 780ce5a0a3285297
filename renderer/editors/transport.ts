// The commands of the transport bar, which are the same for a race, a replay, a sound and the debugger.
import { ChevronLeft, ChevronRight, Repeat, SkipBack } from '@lucide/svelte';
import { type Command, type Details, editorCommands } from '../commands/command';
import { SessionKey } from '../state/editor-handle';

/** Something that can be played and scrubbed. Positions are in its own unit. */
export interface Playable {
  readonly isPlaying: boolean;
  readonly position: number;
  readonly range: readonly [first: number, last: number];
  toggle(): unknown;
  seek(position: number): unknown;
  /** Pauses, and moves by one frame, tick or time step. */
  step(direction: 1 | -1): unknown;
  readonly speed?: { readonly choices: readonly number[]; readonly value: number; set(speed: number): void };
  readonly loop?: { readonly isOn: boolean; toggle(): void };
}

export const TRANSPORT = new SessionKey<() => Playable>('transport');

const onTransport = (
  id: string,
  details: Details,
  run: (playable: Playable) => unknown,
  when?: (playable: Playable) => boolean,
): Command =>
  editorCommands(TRANSPORT, 'canvas')(
    id,
    details,
    (playable) => run(playable()),
    (playable) => when?.(playable()) ?? true,
  );

export const play = onTransport('play', { title: 'Play or pause', keys: ['Space'] }, (playable) =>
  playable.toggle(),
);

export const toStart = onTransport(
  'start',
  { title: 'Go to the start', icon: SkipBack, keys: ['Home'] },
  (playable) => playable.seek(playable.range[0]),
);

export const stepBack = onTransport(
  'back',
  { title: 'Previous frame', icon: ChevronLeft, repeats: true, keys: [','] },
  (playable) => playable.step(-1),
);

export const stepForward = onTransport(
  'forward',
  { title: 'Next frame', icon: ChevronRight, repeats: true, keys: ['.'] },
  (playable) => playable.step(1),
);

export const loop = onTransport(
  'loop',
  { title: 'Loop', icon: Repeat, keys: ['KeyL'] },
  (playable) => playable.loop?.toggle(),
  (playable) => playable.loop !== undefined,
);

export const TRANSPORT_COMMANDS = [play, toStart, stepBack, stepForward, loop];
