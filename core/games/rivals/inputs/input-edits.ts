// Edits to a player's inputs. Each keeps the invariants of real files: see section 9 of docs/formats/rivals-replay.md.
import { toDegrees } from '../../../geometry/vector';
import { LIMITS } from '../../../limits';
import { itemAt, lastOf } from '../../../lists';
import type { FrameSplice } from '../../../marks/shifts';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import {
  BUTTON,
  type Button,
  type Direction,
  DIRECTIONS,
  flickOf,
  IDLE,
  isTilted,
  type Pad,
  wrapAngle,
  STICK,
  TAPS,
} from '../replay/buttons';
import { type Player, type Replay, withLines } from '../replay/replay';
import { framesIn, type Span } from '../replay/time';
import { type Row, rowsOf, writeInputs } from './frames';
import { holdsOf, overlapping } from './holds';

export type InputEdit =
  | { readonly kind: 'paint' | 'erase'; readonly button: Button; readonly span: Span }
  | { readonly kind: 'angle'; readonly angle: number; readonly span: Span }
  | { readonly kind: 'rest' | 'clear' | 'insert' | 'delete'; readonly span: Span }
  | { readonly kind: 'paste' | 'aim'; readonly pads: readonly Pad[]; readonly span: Span };

/** Setting the stick to an angle holds every direction that is within this many degrees of it. */
const DEFAULT_TOLERANCE = 66;

const degreesFrom = (angle: number, direction: Direction): number =>
  Math.abs(wrapAngle(angle - direction.angle + 180) - 180);

/** Drops taps whose direction is not held, and makes the angle and the idle flag agree with the held directions. */
function repairPad({ flags, angle }: Pad): Pad {
  if (!(flags & BUTTON.up.bit)) flags &= ~BUTTON.tapJump.bit;
  if (!(flags & BUTTON.tapJump.bit)) flags &= ~BUTTON.hardUp.bit;
  for (const { held, flick } of DIRECTIONS) if (!(flags & held.bit)) flags &= ~flick.bit;
  const held = DIRECTIONS.filter((direction) => flags & direction.held.bit);
  if (held.some((direction) => degreesFrom(angle, direction) > direction.tolerance)) {
    const valueOf = ({ bit }: Button): number => (flags & bit ? 1 : 0);
    const [x, y] = [valueOf(BUTTON.right) - valueOf(BUTTON.left), valueOf(BUTTON.up) - valueOf(BUTTON.down)];
    angle = wrapAngle(Math.round(toDegrees(Math.atan2(y, x))));
  }
  return { flags: flags & STICK ? flags & ~IDLE : flags | IDLE, angle };
}

function pressButton({ flags, angle }: Pad, button: Button): Pad {
  const target = button === BUTTON.tapJump ? BUTTON.up : button;
  const direction = DIRECTIONS.find(({ held, flick }) => held === target || flick === target);
  const implied = (direction?.held.bit ?? 0) | (button === BUTTON.hardUp ? BUTTON.tapJump.bit : 0);
  return { flags: (flags & ~(direction?.opposite.bit ?? 0)) | button.bit | implied, angle };
}

function pointStick({ flags }: Pad, angle: number): Pad {
  const held = DIRECTIONS.filter((direction) => degreesFrom(angle, direction) <= DEFAULT_TOLERANCE);
  return { flags: held.reduce((bits, direction) => bits | direction.held.bit, flags & ~STICK), angle };
}

function editPad(pad: Pad, edit: InputEdit, offset: number): Pad {
  switch (edit.kind) {
    case 'paint':
      return pressButton(pad, edit.button);
    case 'erase':
      return { ...pad, flags: pad.flags & ~edit.button.bit };
    case 'angle':
      return isTilted(pad) && pad.angle === edit.angle ? pad : pointStick(pad, edit.angle);
    case 'rest':
      return { ...pad, flags: pad.flags & ~STICK };
    case 'aim':
      return { ...pad, angle: (edit.pads[offset] ?? pad).angle };
    case 'paste':
      return edit.pads[offset] ?? pad;
    default:
      return { ...pad, flags: 0 };
  }
}

/** The idle flag is ignored, since it follows from the directions. */
const isSamePad = (a: Pad, b: Pad): boolean => ((a.flags ^ b.flags) & ~IDLE) === 0 && a.angle === b.angle;

const isSameRows = (old: readonly Row[], rows: readonly Row[]): boolean =>
  old.every((before, frame) => {
    const row = rows[frame] ?? lastOf(rows);
    return isSamePad(before, row) && before.group === row.group;
  });

function editRows(rows: readonly Row[], edit: InputEdit): Row[] {
  const { from, to } = edit.span;
  if (edit.kind === 'delete') return rows.toSpliced(from, framesIn(edit.span));
  if (edit.kind === 'insert') {
    // Buttons that are held across the insertion point stay held, so that no press is added.
    const [before, after] = [itemAt(rows, from - 1), itemAt(rows, from)];
    const filler = repairPad({ flags: before.flags & after.flags & ~TAPS, angle: before.angle });
    return rows.slice(0, from).concat(Array<Row>(framesIn(edit.span)).fill(filler), rows.slice(from));
  }
  return rows.map((row, frame) => {
    const pad = frame < from || frame > to ? row : editPad(row, edit, frame - from);
    return isSamePad(pad, row) ? row : { ...row, ...repairPad(pad) };
  });
}

export const FIRST_STICK_FRAME = 2;

/** The first frame on which a button can be down. */
export const earliestFrameOf = ({ bit }: Button): number => (bit & (STICK | TAPS) ? FIRST_STICK_FRAME : 1);

function editLine({ name, lines }: Replay, player: Player, edits: readonly InputEdit[]): string {
  const { inputs, slot, inputLine } = player;
  if (inputs.damage || inputLine >= lines.length) {
    const message = `The inputs of player ${slot} are damaged, and an edit would lose what cannot be read.`;
    const remedy = 'Repair that line in the text editor first.';
    refuse({ code: 'damaged-inputs', file: name, line: inputLine + 1, message, remedy });
  }
  const last = Math.max(inputs.lastFrame, ...edits.map(({ span }) => span.to)) + 1;
  const added = edits.reduce((total, { kind, span }) => total + (kind === 'insert' ? framesIn(span) : 0), 0);
  if (last + added > LIMITS.replayFrames) {
    const message = `That would go beyond frame ${formatNumber(LIMITS.replayFrames)}.`;
    refuse({ code: 'too-long', file: name, message, remedy: 'Use fewer frames.' });
  }
  const old = rowsOf(inputs, last);
  let rows = edits.reduce(editRows, old);
  // Every line starts with the stick at rest, so pushing it on that frame alone is no change.
  const first = itemAt(rows, 1);
  const resting = { ...first, ...repairPad({ ...first, flags: first.flags & ~STICK }) };
  const unpushed = isTilted(first) ? { ...resting, angle: itemAt(old, 1).angle } : first;
  if (isSameRows(old, rows) || isSameRows(old, rows.with(1, unpushed))) return inputs.text;
  if (edits.some(({ span }) => span.from <= 1) || inputs.count === 0) {
    rows = rows.map((row, frame) =>
      row.flags & (STICK | IDLE) || frame === 0 ? row : { ...row, ...repairPad(row) },
    );
    rows[1] = resting;
  }
  return writeInputs(rows, inputs);
}

/** Gives the edits to make to one player, in order. */
export type EditsOf = (player: Player) => readonly InputEdit[];

export function editInputs(replay: Replay, players: readonly Player[], editsOf: EditsOf): Uint8Array {
  const lines = new Map(players.map((each) => [each.inputLine, editLine(replay, each, editsOf(each))]));
  return withLines(replay, lines);
}

/** The frames that edits insert or delete. Players who are edited together get the same splices. */
export function splicesOf(players: readonly Player[], editsOf: EditsOf): FrameSplice[] {
  const slots = players.map(({ slot }) => slot);
  return players
    .slice(0, 1)
    .flatMap(editsOf)
    .filter(({ kind }) => kind === 'insert' || kind === 'delete')
    .map(({ kind, span }) => ({
      at: span.from,
      count: (kind === 'insert' ? 1 : -1) * framesIn(span),
      slots,
    }));
}

export const copyFrames = ({ inputs }: Player, { from, to }: Span): Pad[] =>
  rowsOf(inputs, to)
    .slice(from, to + 1)
    .map(({ flags, angle }) => ({ flags, angle }));

/** Moves or resizes a hold. A direction takes its angles and flicks along, as far as other directions allow. */
export function reshapeHold(player: Player, button: Button, old: Span, span: Span): InputEdit[] {
  const edits: InputEdit[] = [
    { kind: 'erase', button, span: old },
    { kind: 'paint', button, span },
  ];
  const flick = flickOf(button);
  if (!flick) return edits;
  const by = span.from - old.from;
  const flicks = overlapping(holdsOf(player.inputs, flick), old)
    .filter(({ from }) => from + by <= span.to)
    .map(({ from, to }): InputEdit => ({
      kind: 'paint',
      button: flick,
      span: { from: from + by, to: Math.min(span.to, to + by) },
    }));
  const isMoved = span.to - old.to === by;
  const angles: InputEdit[] = isMoved ? [{ kind: 'aim', pads: copyFrames(player, old), span }] : [];
  return [...edits, ...angles, ...flicks];
}
