// What the buttons, keys and menus of the replay editor do.
import { VIDEO_TYPES } from '../../../../core/api';
import { sameBytes } from '../../../../core/binary/byte-source';
import {
  copyFrames,
  earliestFrameOf,
  editInputs,
  type EditsOf,
  FIRST_STICK_FRAME,
  splicesOf,
} from '../../../../core/games/rivals/inputs/input-edits';
import type { Button, Pad } from '../../../../core/games/rivals/replay/buttons';
import { anonymiseReplay } from '../../../../core/games/rivals/replay/detail-edits';
import { fileNameOf } from '../../../../core/games/rivals/replay/file-names';
import type { Player, Replay } from '../../../../core/games/rivals/replay/replay';
import { framesIn, parseFrame, type Span } from '../../../../core/games/rivals/replay/time';
import type { FrameSplice } from '../../../../core/marks/shifts';
import { nameOf } from '../../../../core/paths';
import { refuse } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import type { Prompt } from '../../../state/dialogs.svelte';
import type { ReplayState } from './state.svelte';

/** The copied frames of each player. All editors share the clipboard, so frames can be pasted into another replay. */
let clipboard: readonly (readonly Pad[])[] = [];

const STICK_AT_REST = 'The stick is always at rest on frame 1. Choose a later frame.';

export class ReplayActions {
  constructor(private readonly session: ReplayState) {}

  /** Makes an edit and records it, unless it changes nothing. If it is refused, a dialog says why. */
  change(label: string, make: (replay: Replay) => Uint8Array, splices?: FrameSplice[]): void {
    const { app, file, replay, tab } = this.session;
    void app.attempt('Nothing was changed', () => {
      const bytes = make(replay);
      if (file.bytes && sameBytes(bytes, file.bytes)) {
        this.#toast('That changes nothing.');
        return;
      }
      app.workspace?.tabs.pin(tab);
      file.write(bytes, undefined, `${label} in ${nameOf(tab.path)}`, splices);
    });
  }

  edit(label: string, players: readonly Player[], editsOf: EditsOf): void {
    this.change(label, (replay) => editInputs(replay, players, editsOf), splicesOf(players, editsOf));
  }

  press(button: Button, isDown: boolean, span = this.session.span, players = this.session.targets): void {
    const [verb, kind] = isDown ? (['Paint', 'paint'] as const) : (['Erase', 'erase'] as const);
    if (isDown && span.to < earliestFrameOf(button)) this.#toast(STICK_AT_REST);
    else this.edit(`${verb} ${button.title.toLowerCase()}`, players, () => [{ kind, button, span }]);
  }

  point(angle: number, span = this.session.span, players = this.session.targets): void {
    if (span.to < FIRST_STICK_FRAME) this.#toast(STICK_AT_REST);
    else this.edit(`Set the stick to ${angle}°`, players, () => [{ kind: 'angle', angle, span }]);
  }

  #toast(text: string): void {
    this.session.app.toasts.show({ text });
  }

  #prompt(prompt: Prompt): void {
    this.session.app.dialogs.show({ kind: 'prompt', prompt });
  }

  #editFrames(verb: string, kind: 'clear' | 'insert' | 'delete', span: Span): void {
    this.edit(`${verb} ${plural(framesIn(span), 'frame')}`, this.session.targets, () => [{ kind, span }]);
  }

  /** If a hold is selected, only that hold is erased. Otherwise every input in the selected frames is. */
  erase(): void {
    const { selection, span, player } = this.session;
    if (selection?.button && player) this.press(selection.button, false, span, [player]);
    else this.#editFrames('Clear', 'clear', span);
    if (selection?.button) this.session.selection = undefined;
  }

  insertFrames(): void {
    this.#editFrames('Insert', 'insert', this.session.span);
  }

  deleteFrames(): void {
    const { span } = this.session;
    this.#editFrames('Delete', 'delete', span);
    this.session.selection = undefined;
    this.session.seek(span.from);
  }

  copy(): void {
    const { targets, span } = this.session;
    clipboard = targets.map((player) => copyFrames(player, span));
    this.#toast(`Copied ${plural(framesIn(span), 'frame')} of ${plural(targets.length, 'player')}.`);
  }

  /** Pastes at the playhead. Frames that were copied from several players go to the same number of players, in order. */
  paste(isInsert: boolean): void {
    const { frame, humans, targets } = this.session;
    const [first] = clipboard;
    if (!first) {
      this.#toast('Copy some frames first.');
      return;
    }
    const players = clipboard.length > 1 ? humans.slice(0, clipboard.length) : targets;
    const span = { from: frame, to: frame + first.length - 1 };
    this.edit(`Paste ${plural(first.length, 'frame')}`, players, (player) => [
      ...(isInsert ? [{ kind: 'insert', span } as const] : []),
      { kind: 'paste', span, pads: clipboard[players.indexOf(player)] ?? first },
    ]);
    this.session.selection = span;
  }

  anonymise(isThorough: boolean): void {
    this.change('Remove personal text', (replay) => anonymiseReplay(replay, isThorough));
  }

  askForFrame(): void {
    const submit = (text: string): void => {
      const frame =
        parseFrame(text) ??
        refuse({ code: 'bad-frame', file: '', message: 'That is not a frame or a time.', remedy: '' });
      this.session.show(frame);
    };
    const hint = "A frame, as in 900, or a time on the match's clock, as in 1:05 or 12.5s.";
    this.#prompt({ title: 'Go to', label: 'Frame or time', action: 'Go', hint, submit });
  }

  /** If the frame already has a marker, this renames it. */
  addMarker(): void {
    const { frame, memo, playback } = this.session;
    playback.pause();
    const initial =
      memo.markers.find((marker) => marker.frame === frame)?.name ?? `Marker ${memo.markers.length + 1}`;
    function submit(name: string): void {
      const old = memo.markers.find((marker) => marker.frame === frame);
      const others = memo.markers.filter((marker) => marker !== old);
      memo.markers = [...others, { frame, name: name.trim() || initial }].sort((a, b) => a.frame - b.frame);
    }
    this.#prompt({ title: `Mark frame ${frame}`, label: 'Name', action: 'Mark', initial, submit });
  }

  removeMarker(frame = this.session.frame): void {
    const { memo, storedMemo, tab } = this.session;
    storedMemo.step(
      `Remove the marker at frame ${frame} of ${nameOf(tab.path)}`,
      () => (memo.markers = memo.markers.filter((marker) => marker.frame !== frame)),
    );
  }

  async attachVideo(): Promise<void> {
    const { app, memo } = this.session;
    const [from] = await app.pick({
      title: 'Attach a video of this match',
      action: 'Attach',
      mode: 'file',
      extensions: Object.keys(VIDEO_TYPES),
    });
    if (from === undefined) return;
    await app.client.call('video', { from });
    // The same video in a new place keeps its anchors.
    if (fileNameOf(from) !== fileNameOf(memo.video ?? '')) memo.anchors = [];
    memo.video = from;
  }
}
