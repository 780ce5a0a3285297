// Handles the pointer on the roll, according to the selected tool.
import { holdsOf, overlapping } from '../../../../core/games/rivals/inputs/holds';
import { reshapeHold } from '../../../../core/games/rivals/inputs/input-edits';
import { type Button, flickOf, isTilted } from '../../../../core/games/rivals/replay/buttons';
import { framesIn, type Span, spanBetween } from '../../../../core/games/rivals/replay/time';
import { type Lane, leftOf } from '../../../../core/games/rivals/roll';
import { extendSelection, type Selection } from '../../../../core/games/rivals/selection';
import { clamp } from '../../../../core/geometry/vector';
import { plural } from '../../../../core/units';
import { trackPointer } from './drag';
import type { ReplaySession } from './session';

/** In pixels. */
const EDGE = 4;
const MIN_DRAG = 3;
/** Below this many pixels per frame, a drag that starts on a bar selects frames instead of moving the bar. */
const MIN_MOVE_SCALE = 1.5;
const ANGLE_STEP = 15;

/** The hold under the pointer, and the part of it that a drag would move. */
interface Grip {
  readonly button: Button;
  readonly hold: Span;
  readonly part: 'from' | 'to' | 'whole';
}

const CURSORS = { from: 'ew-resize', to: 'ew-resize', whole: 'grab' };

export class RollPointer {
  /** The preview of the edit that is being dragged out. */
  preview = $state.raw<{ lane: Lane; span: Span; isErasing?: boolean }>();
  hint = $state('');
  cursor = $state('default');

  constructor(private readonly session: ReplaySession) {}

  hover(event: PointerEvent | undefined): void {
    const lane = event && this.#laneAt(event);
    if (!event || !lane?.player.facts.human) {
      [this.hint, this.cursor] = ['', 'default'];
      return;
    }
    const { tool, timeline } = this.session;
    const grip = this.#gripAt(lane, event);
    this.hint = this.#hintAt(lane, grip?.hold, event);
    if (tool !== 'select') this.cursor = 'crosshair';
    else this.cursor = grip && timeline.scale >= MIN_MOVE_SCALE ? CURSORS[grip.part] : 'default';
  }

  #hintAt({ player, kind, title }: Lane, hold: Span | undefined, event: PointerEvent): string {
    if (hold) return `${title}: ${hold.from}–${hold.to}, ${plural(framesIn(hold), 'frame')}`;
    const attempts = kind === 'attempts' ? this.session.attempts.get(player) : undefined;
    const found = attempts?.find((attempt) => this.#isOver(attempt, event));
    if (found) return `${found.technique} attempt at ${found.from}${found.detail ? `: ${found.detail}` : ''}`;
    const frame = this.#frameAt(event);
    const pad = player.inputs.padAt(frame);
    return `Pointer at ${frame}${kind === 'angle' && isTilted(pad) ? `: ${pad.angle}°` : ''}`;
  }

  press(event: PointerEvent): void {
    const { session } = this;
    const lane = this.#laneAt(event);
    if (event.button !== 0 || !lane) {
      this.#pan(event);
      return;
    }
    const grip = this.#gripAt(lane, event);
    if (lane.player.facts.human) session.slot = lane.player.slot;
    if (session.tool !== 'select' && (lane.button ?? lane.kind === 'angle')) this.#stroke(lane, event);
    else if (event.shiftKey) this.#extend(grip?.hold.from ?? this.#frameAt(event), grip !== undefined);
    else if (grip && session.timeline.scale >= MIN_MOVE_SCALE) this.#reshape(lane, grip, event);
    else this.selectRange(event, grip && { ...grip.hold, button: grip.button });
  }

  /** A click without a drag only moves the playhead. */
  selectRange(press: PointerEvent, clicked?: Selection): void {
    const first = this.#frameAt(press);
    this.session.selection = clicked;
    this.session.seek(clicked?.from ?? first);
    let isDragging = false;
    trackPointer(press, (event) => {
      isDragging ||= Math.abs(event.clientX - press.clientX) >= MIN_DRAG;
      if (isDragging) this.session.selection = spanBetween(first, this.#frameAt(event));
    });
  }

  #extend(frame: number, isPress: boolean): void {
    this.session.selection = extendSelection(this.session.span, { frame, isPress });
  }

  #pan(press: PointerEvent): void {
    let last = press.clientX;
    trackPointer(press, ({ clientX }) => {
      this.session.timeline.pan(last - clientX);
      last = clientX;
    });
  }

  #dragEdit(
    press: PointerEvent,
    lane: Lane,
    spanAt: (event: PointerEvent) => Span,
    finish: (span: Span) => void,
  ): void {
    const isErasing = this.session.tool === 'erase';
    trackPointer(
      press,
      (event) => (this.preview = { lane, span: spanAt(event), isErasing }),
      (isDone) => {
        const span = this.preview?.span;
        this.preview = undefined;
        if (isDone && span) finish(span);
      },
    );
  }

  /** In the stick angle lane, the height of the press chooses the angle. */
  #stroke(lane: Lane, press: PointerEvent): void {
    const { tool, actions } = this.session;
    const first = this.#frameAt(press);
    const button = (tool === 'flick' ? flickOf(lane.button) : undefined) ?? lane.button;
    const isFlicked =
      button !== lane.button && (lane.player.inputs.padAt(first).flags & (button?.bit ?? 0)) !== 0;
    const fraction = clamp(1 - (press.offsetY - lane.top - 3) / (lane.height - 6), 0, 1);
    const angle = (ANGLE_STEP * Math.round((fraction * 360) / ANGLE_STEP)) % 360;
    const spanAt = (event: PointerEvent): Span => spanBetween(first, this.#frameAt(event));
    this.#dragEdit(press, lane, spanAt, (span) => {
      if (button) actions.press(button, tool !== 'erase' && !isFlicked, span, [lane.player]);
      else if (tool === 'erase')
        actions.edit('Release the stick', [lane.player], () => [{ kind: 'rest', span }]);
      else actions.point(angle, span, [lane.player]);
    });
  }

  #reshape(lane: Lane, { button, hold, part }: Grip, press: PointerEvent): void {
    const { session } = this;
    session.selection = { ...hold, button };
    session.seek(hold.from);
    function spanAt({ clientX }: PointerEvent): Span {
      const pixels = clientX - press.clientX;
      const by = Math.abs(pixels) < MIN_DRAG ? 0 : Math.round(pixels / session.timeline.scale);
      const shift = Math.max(by, 1 - hold.from);
      if (part === 'from') return { ...hold, from: Math.min(hold.to, hold.from + shift) };
      if (part === 'to') return { ...hold, to: Math.max(hold.from, hold.to + by) };
      return { from: hold.from + shift, to: hold.to + shift };
    }
    this.#dragEdit(press, lane, spanAt, (span) => {
      if (span.from === hold.from && span.to === hold.to) return;
      const label = `${part === 'whole' ? 'Move' : 'Resize'} a hold of ${button.title.toLowerCase()}`;
      session.actions.edit(label, [lane.player], (player) => reshapeHold(player, button, hold, span));
      session.selection = { ...span, button };
    });
  }

  #frameAt({ offsetX }: PointerEvent): number {
    return this.session.timeline.frameAt(offsetX);
  }

  #laneAt({ offsetY }: PointerEvent): Lane | undefined {
    return this.session.lanes.find(({ top, height }) => offsetY >= top && offsetY < top + height);
  }

  #isOver({ from, to }: Span, { offsetX }: PointerEvent): boolean {
    const { timeline } = this.session;
    return offsetX >= leftOf(timeline, from) - 1 && offsetX <= leftOf(timeline, to + 1) + 1;
  }

  /** A very narrow bar can only be moved, since its edges would be too small to drag. */
  #gripAt({ player, button }: Lane, { offsetX }: PointerEvent): Grip | undefined {
    const { timeline, end } = this.session;
    const near = { from: timeline.frameAt(offsetX - 1), to: timeline.frameAt(offsetX + 1) };
    const [found] = button ? overlapping(holdsOf(player.inputs, button), near) : [];
    if (!button || !found) return undefined;
    const hold = { from: found.from, to: Math.min(found.to, end) };
    const [left, right] = [leftOf(timeline, hold.from), leftOf(timeline, hold.to + 1)];
    if (right - left < 3 * EDGE) return { button, hold, part: 'whole' };
    return { button, hold, part: offsetX - left < EDGE ? 'from' : right - offsetX < EDGE ? 'to' : 'whole' };
  }
}
