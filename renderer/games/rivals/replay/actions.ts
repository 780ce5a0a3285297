// What the buttons, keys and menus of the replay editor do.
import { VIDEO_TYPES } from '../../../../core/api';
import { sameBytes } from '../../../../core/binary/byte-source';
import {
  copyFrames,
  earliestFrameOf,
  editInputs,
  FIRST_STICK_FRAME,
  type InputEdit,
  splicesOf,
} from '../../../../core/games/rivals/inputs/input-edits';
import type { Button, Pad } from '../../../../core/games/rivals/replay/buttons';
import { anonymised } from '../../../../core/games/rivals/replay/detail-edits';
import type { Player, Replay } from '../../../../core/games/rivals/replay/replay';
import { framesIn, parseFrame, type Span } from '../../../../core/games/rivals/replay/time';
import type { FrameSplice } from '../../../../core/marks/shifts';
import { nameOf } from '../../../../core/paths';
import { refuse } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import type { ReplayState } from './state.svelte';

/** For each player that was copied. It is shared, so that frames can go from one replay to another. */
let clipboard: readonly (readonly Pad[])[] = [];

export class ReplayActions {
  constructor(private readonly session: ReplayState) {}

  /** Makes an edit and records it, unless it changes nothing. If it is refused, a dialog says why. */
  change(label: string, make: (replay: Replay) => Uint8Array, splices?: FrameSplice[]): void {
    const { app, file, replay, tab } = this.session;
    void app.attempt('Nothing was changed', () => {
      const bytes = make(replay);
      if (file.bytes && sameBytes(bytes, file.bytes)) {
        app.toasts.show({ text: 'That changes nothing.' });
        return;
      }
      app.workspace?.tabs.pin(tab);
      file.write(bytes, undefined, `${label} in ${nameOf(tab.path)}`, splices);
    });
  }

  edit(label: string, players: readonly Player[], editsOf: (player: Player) => readonly InputEdit[]): void {
    this.change(label, (replay) => editInputs(replay, players, editsOf), splicesOf(players, editsOf));
  }

  press(button: Button, isDown: boolean, span = this.session.span, players = this.session.targets): void {
    if (isDown && span.to < earliestFrameOf(button)) this.#explainFirstFrame();
    else
      this.edit(`${isDown ? 'Paint' : 'Erase'} ${button.title.toLowerCase()}`, players, () => [
        { kind: isDown ? 'paint' : 'erase', button, span },
      ]);
  }

  point(angle: number, span = this.session.span, players = this.session.targets): void {
    if (span.to < FIRST_STICK_FRAME) this.#explainFirstFrame();
    else this.edit(`Set the stick to ${angle}°`, players, () => [{ kind: 'angle', angle, span }]);
  }

  #explainFirstFrame(): void {
    this.session.app.toasts.show({ text: 'The stick is always at rest on frame 1. Choose a later frame.' });
  }

  #onFrames(verb: string, kind: 'clear' | 'insert' | 'delete', span: Span): void {
    this.edit(`${verb} ${plural(framesIn(span), 'frame')}`, this.session.targets, () => [{ kind, span }]);
  }

  /** A selected hold goes alone. */
  erase(): void {
    const { selection, span, player } = this.session;
    if (selection?.button && player) this.press(selection.button, false, span, [player]);
    else this.#onFrames('Clear', 'clear', span);
    if (selection?.button) this.session.selection = undefined;
  }

  insertFrames(): void {
    this.#onFrames('Insert', 'insert', this.session.span);
  }

  deleteFrames(): void {
    const { span } = this.session;
    this.#onFrames('Delete', 'delete', span);
    this.session.selection = undefined;
    this.session.seek(span.from);
  }

  copy(): void {
    const { targets, span, app } = this.session;
    clipboard = targets.map((player) => copyFrames(player, span));
    app.toasts.show({
      text: `Copied ${plural(framesIn(span), 'frame')} of ${plural(targets.length, 'player')}.`,
    });
  }

  /** At the playhead. Several players' frames go to as many players, in order. */
  paste(shifts: boolean): void {
    const { frame, humans, targets, app } = this.session;
    const [first] = clipboard;
    if (!first) {
      app.toasts.show({ text: 'Copy some frames first.' });
      return;
    }
    const players = clipboard.length > 1 ? humans.slice(0, clipboard.length) : targets;
    const span = { from: frame, to: frame + first.length - 1 };
    this.edit(`Paste ${plural(first.length, 'frame')}`, players, (player) => [
      ...(shifts ? [{ kind: 'insert', span } as const] : []),
      { kind: 'paste', span, pads: clipboard[players.indexOf(player)] ?? first },
    ]);
    this.session.selection = span;
  }

  anonymise(isThorough: boolean): void {
    this.change('Remove personal text', (replay) => anonymised(replay, isThorough));
  }

  askForFrame(): void {
    const submit = (text: string): void => {
      const frame =
        parseFrame(text) ??
        refuse({ code: 'bad-frame', file: '', message: 'That is no frame and no time.', remedy: '' });
      this.session.show(frame);
    };
    const hint = "A frame, as in 900, or a time on the match's clock, as in 1:05 or 12.5s.";
    this.session.app.dialogs.show({
      kind: 'prompt',
      prompt: { title: 'Go to', label: 'Frame or time', action: 'Go', hint, submit },
    });
  }

  /** One that is there already is renamed. */
  addMarker(): void {
    const { frame, memo, app, playback } = this.session;
    playback.pause();
    const initial =
      memo.markers.find((marker) => marker.frame === frame)?.name ?? `Marker ${memo.markers.length + 1}`;
    function submit(name: string): void {
      const old = memo.markers.find((marker) => marker.frame === frame);
      const others = memo.markers.filter((marker) => marker !== old);
      memo.markers = [...others, { frame, name: name.trim() || initial }].sort((a, b) => a.frame - b.frame);
    }
    app.dialogs.show({
      kind: 'prompt',
      prompt: { title: `Mark frame ${frame}`, label: 'Name', action: 'Mark', initial, submit },
    });
  }

  removeMarker(frame = this.session.frame): void {
    const { memo, kept, tab } = this.session;
    kept.step(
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
    const nameIn = (path: string | null): string | undefined => path?.replace(/^.*[\\/]/, '');
    if (nameIn(from) !== nameIn(memo.video)) memo.anchors = [];
    memo.video = from;
  }
}
