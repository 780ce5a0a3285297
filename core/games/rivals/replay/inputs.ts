// One player's input line. See section 9 of docs/formats/rivals-replay.md.
import { LIMITS } from '../../../limits';
import { formatNumber } from '../../../units';
import { FLAGS, type Pad, TAPS } from './buttons';

/** A problem in the line. If it is damage, nothing after it is read. */
export interface InputProblem {
  readonly code: string;
  readonly offset: number;
  readonly message: string;
  readonly isDamage?: boolean;
}

/** A group is four numbers: its frame, the flags and the angle after it, and where its text starts. */
const GROUP = 4;
const [ZERO, NINE, SPACE, ANGLE] = [0x30, 0x39, 0x20, 0x79];

/** By character code: the bit that a letter sets, or the complement of the one that it clears. */
const EFFECTS = new Int32Array(128);
for (const { letter, bit, isTap } of FLAGS) {
  EFFECTS[letter.charCodeAt(0)] = bit;
  if (!isTap) EFFECTS[letter.toLowerCase().charCodeAt(0)] = ~bit;
}

export const isKnownToken = (token: string): boolean =>
  token.startsWith('y') || Boolean(EFFECTS[token.charCodeAt(0)]);

/** The frames on which something changes, in rising order. */
export class Inputs {
  readonly count: number;

  constructor(
    readonly text: string,
    private readonly groups: Int32Array,
    readonly tokenCount: number,
    /** Only the first problem with each code is kept. */
    readonly problems: readonly InputProblem[],
  ) {
    this.count = groups.length / GROUP;
  }

  get lastFrame(): number {
    return this.frameOf(this.count - 1);
  }

  get damage(): InputProblem | undefined {
    return this.problems.find(({ isDamage }) => isDamage);
  }

  /** For group -1, the state before the first group, the frame, flags and angle are all 0. */
  frameOf(group: number): number {
    return this.groups[GROUP * group] ?? 0;
  }

  /** The frame of the following group, or Infinity after the last group. */
  nextFrameOf(group: number): number {
    return this.groups[GROUP * (group + 1)] ?? Infinity;
  }

  flagsOf(group: number): number {
    return this.groups[GROUP * group + 1] ?? 0;
  }

  angleOf(group: number): number {
    return this.groups[GROUP * group + 2] ?? 0;
  }

  /** The group's text, including its frame number. */
  textOf(group: number): string {
    const end = this.groups[GROUP * (group + 1) + 3] ?? this.damage?.offset;
    return this.text.slice(this.groups[GROUP * group + 3], end);
  }

  tokensOf(group: number): string[] {
    return this.textOf(group).match(/y...|\D/gsu) ?? [];
  }

  /** The last group on or before a frame. */
  groupAt(frame: number): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.frameOf(middle) > frame) high = middle;
      else low = middle + 1;
    }
    return low - 1;
  }

  padAt(frame: number): Pad {
    const group = this.groupAt(frame);
    const flags = this.flagsOf(group);
    return { flags: this.frameOf(group) === frame ? flags : flags & ~TAPS, angle: this.angleOf(group) };
  }
}

function signedAngle(characters: string): number {
  return characters.length === 3 && /^ *[-+]\d+$/.test(characters) ? Number(characters) : NaN;
}

/** Gives NaN if the three characters are not a whole number. */
function angleAt(text: string, offset: number): number {
  let angle = 0;
  for (let at = offset; at < offset + 3; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) angle = 10 * angle + code - ZERO;
    else if (code !== SPACE || angle > 0 || at === offset + 2)
      return signedAngle(text.slice(offset, offset + 3));
  }
  return angle;
}

/** This buffer is reused, since allocating it costs as much as parsing a line. */
let scratch = new Int32Array(2 ** 14);

export function readInputs(text: string): Inputs {
  if (scratch.length < 2 * text.length + GROUP) scratch = new Int32Array(2 * text.length + GROUP);
  const groups = scratch;
  const problems: InputProblem[] = [];
  function report(code: string, offset: number, message: string, isDamage = false): void {
    if (!problems.some((each) => each.code === code)) problems.push({ code, offset, message, isDamage });
  }
  const damage = (offset: number, message: string): void => report('damaged-inputs', offset, message, true);

  let [size, tokens, flags, angle, at] = [0, 0, 0, 0, 0];
  while (at < text.length) {
    const start = at;
    let code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      let frame = 0;
      for (; code >= ZERO && code <= NINE; code = text.charCodeAt(++at)) frame = 10 * frame + code - ZERO;
      if (at === text.length || frame > LIMITS.replayFrames) {
        if (at === text.length) damage(start, 'The inputs end in a frame number with nothing after it.');
        else
          damage(start, `A frame is beyond the ${formatNumber(LIMITS.replayFrames)} that Brickyard reads.`);
        break;
      }
      const previous = size === 0 ? -1 : (groups[size - GROUP] ?? 0);
      if (frame > previous) {
        flags &= ~TAPS;
        groups[size] = frame;
        groups[size + 1] = flags;
        groups[size + 2] = angle;
        groups[size + 3] = start;
        size += GROUP;
      } else {
        const message = `Frame ${frame} comes after frame ${previous}, and is read as part of it.`;
        report('frame-order', start, message);
      }
    } else if (size === 0) {
      damage(0, 'The inputs do not start with a frame number.');
      break;
    } else if (code === ANGLE) {
      angle = angleAt(text, at + 1);
      if (Number.isNaN(angle)) {
        damage(start, 'An angle is not three characters that make a number.');
        break;
      }
      if (angle < 0 || angle > 360) report('odd-angle', start, `The angle ${angle} is outside 0 to 360.`);
      groups[size - 2] = angle;
      tokens++;
      at += 4;
    } else {
      const effect = EFFECTS[code] ?? 0;
      if (effect === 0)
        report('unknown-input', start, `"${text.charAt(at)}" is not a known input. It is kept.`);
      groups[size - 3] = flags = effect < 0 ? flags & effect : flags | effect;
      tokens++;
      at++;
    }
  }
  return new Inputs(text, groups.slice(0, size), tokens, problems);
}
