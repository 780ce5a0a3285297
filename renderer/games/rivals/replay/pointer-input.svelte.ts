// What the pointer does on the roll, by the tool in hand.
import { holdsOf, overlapping } from '../../../../core/games/rivals/inputs/holds';
import { reshaped } from '../../../../core/games/rivals/inputs/input-edits';
import { type Button, isActive } from '../../../../core/games/rivals/replay/buttons';
import { framesIn, type Span, spanBetween } from '../../../../core/games/rivals/replay/time';
import { flickOf, type Lane, leftOf } from '../../../../core/games/rivals/roll';
import { extendSelection, type Selection } from '../../../../core/games/rivals/selection';
import { clamp } from '../../../../core/geometry/vector';
import { plural } from '../../../../core/units';
import { trackPointer } from './drag';
import type { ReplaySession } from './session';

/** In pixels. */
const EDGE = 4;
const MIN_DRAG = 3;
/** Pixels for each frame. From further off, a drag that starts on a bar is meant to select. */
const MOVABLE_FROM = 1.5;
const ANGLE_STEP = 15;

interface Grip {
  readonly button: Button;
  readonly hold: Span;
  readonly part: 'from' | 'to' | 'whole';
}

export class RollPointing {
  /** An edit in the making. */
  sketch = $state.raw<{ lane: Lane; span: Span; isErasing?: boolean }>();
  hint = $state('');
  cursor = $state('default');

  constructor(private readonly session: ReplaySession) {}

  hover(event: PointerEvent | undefined): void {
    const lane = event && this.#laneAt(event);
    if (!event || !lane?.player.facts.human) {
      this.hint = '';
      return;
    }
    const [frame, grip] = [this.#frameAt(event), this.#gripAt(lane, event)];
    const pad = lane.player.inputs.padAt(frame);
    const [attempt] = (lane.kind === 'attempts' ? (this.session.attempts.get(lane.player) ?? []) : []).filter(
      ({ from, to }) => this.#isOver({ from, to }, event),
    );
    if (grip)
      this.hint = `${lane.title}: ${grip.hold.from}–${grip.hold.to}, ${plural(framesIn(grip.hold), 'frame')}`;
    else if (attempt)
      this.hint = `${attempt.technique} attempt at ${attempt.from}${attempt.detail ? `: ${attempt.detail}` : ''}`;
    else this.hint = `Pointer at ${frame}${lane.kind === 'angle' && isActive(pad) ? `: ${pad.angle}°` : ''}`;
    if (this.session.tool !== 'select') this.cursor = 'crosshair';
    else
      this.cursor =
        !grip || this.session.timeline.scale < MOVABLE_FROM
          ? 'default'
          : grip.part === 'whole'
            ? 'grab'
            : 'ew-resize';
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
    else if (grip && session.timeline.scale >= MOVABLE_FROM) this.#reshape(lane, grip, event);
    else this.selectRange(event, grip && { ...grip.hold, button: grip.button });
  }

  /** A press that does not move only moves the playhead. */
  selectRange(press: PointerEvent, clicked?: Selection): void {
    const first = this.#frameAt(press);
    this.session.selection = clicked;
    this.session.seek(clicked?.from ?? first);
    trackPointer(press, (event) => {
      if (Math.abs(event.clientX - press.clientX) >= MIN_DRAG)
        this.session.selection = spanBetween(first, this.#frameAt(event));
    });
  }

  #extend(frame: number, isPress: boolean): void {
    const { selection, frame: playhead } = this.session;
    this.session.selection = extendSelection(selection ?? spanBetween(playhead, playhead), {
      frame,
      isPress,
    });
  }

  #pan(press: PointerEvent): void {
    let last = press.clientX;
    trackPointer(press, ({ clientX }) => {
      this.session.timeline.pan(last - clientX);
      last = clientX;
    });
  }

  #sketching(
    press: PointerEvent,
    lane: Lane,
    spanAt: (event: PointerEvent) => Span,
    finish: (span: Span) => void,
  ): void {
    const isErasing = this.session.tool === 'erase';
    trackPointer(
      press,
      (event) => (this.sketch = { lane, span: spanAt(event), isErasing }),
      (isDone) => {
        const span = this.sketch?.span;
        this.sketch = undefined;
        if (isDone && span) finish(span);
      },
    );
  }

  /** In the lane of the angle, the height of the press says which. */
  #stroke(lane: Lane, press: PointerEvent): void {
    const { tool, actions } = this.session;
    const first = this.#frameAt(press);
    const button = (tool === 'flick' ? flickOf(lane.button) : undefined) ?? lane.button;
    const isFlicked =
      button !== lane.button && (lane.player.inputs.padAt(first).flags & (button?.bit ?? 0)) !== 0;
    const angle =
      (ANGLE_STEP *
        Math.round(
          (clamp(1 - (press.offsetY - lane.top - 3) / (lane.height - 6), 0, 1) * 360) / ANGLE_STEP,
        )) %
      360;
    this.#sketching(
      press,
      lane,
      (event) => spanBetween(first, this.#frameAt(event)),
      (span) => {
        if (button) actions.press(button, tool !== 'erase' && !isFlicked, span, [lane.player]);
        else if (tool === 'erase')
          actions.edit('Let the stick go', [lane.player], () => [{ kind: 'rest', span }]);
        else actions.point(angle, span, [lane.player]);
      },
    );
  }

  #reshape(lane: Lane, { button, hold, part }: Grip, press: PointerEvent): void {
    const { session } = this;
    session.selection = { ...hold, button };
    session.seek(hold.from);
    function spanAt({ clientX }: PointerEvent): Span {
      const by =
        Math.abs(clientX - press.clientX) < MIN_DRAG
          ? 0
          : Math.round((clientX - press.clientX) / session.timeline.scale);
      const shift = Math.max(by, 1 - hold.from);
      if (part === 'from') return { ...hold, from: Math.min(hold.to, hold.from + shift) };
      return part === 'to'
        ? { ...hold, to: Math.max(hold.from, hold.to + by) }
        : { from: hold.from + shift, to: hold.to + shift };
    }
    this.#sketching(press, lane, spanAt, (span) => {
      if (span.from === hold.from && span.to === hold.to) return;
      const label = `${part === 'whole' ? 'Move' : 'Resize'} a hold of ${button.title.toLowerCase()}`;
      session.actions.edit(label, [lane.player], (player) => reshaped(player, button, hold, span));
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

  /** A bar that is too narrow has no edges to take hold of. */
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
