// Runs a GDB's commands as the game's renderer does, through its cache of 64 slots.
import { LIMITS } from '../../../../limits';
import { NO_BONE } from '../../../../scene/scene';
import { formatNumber } from '../../../../units';
import type { Entry } from '../../tokens/entries';
import { errorAt, type TokenProblem, warningAt } from '../../tokens/problems';
import { outOfRange, runOutOfRange } from './rules';

export const COMMAND = { material: 0x27, draw: 0x2d, push: 0x2f, pop: 0x30, load: 0x31, bone: 0x32 };

export const SLOTS = 64;
export const MAX_DRAWN = 127;
/** The number of vertices, and that of a draw's first triangle, are cut to 16 bits. */
export const MAX_NUMBER = 0xffff;
const MAX_STACK = 10;
const EMPTY = -1;

export interface CommandInput {
  readonly materialCount: number;
  readonly vertexCount: number;
  /** Three for each triangle. */
  readonly slots: ArrayLike<number>;
}

export interface Drawn {
  /** For each triangle that is drawn: its place in the file, and its entry of the material list. */
  readonly triangles: number[];
  readonly materials: number[];
  /** For each corner of those. */
  readonly vertices: number[];
  readonly bones: number[];
  readonly problems: TokenProblem[];
}

export const isBoneCommand = ({ keyword }: Entry): boolean =>
  [COMMAND.bone, COMMAND.push, COMMAND.pop].includes(keyword);

class Renderer {
  readonly drawn: Drawn = { triangles: [], materials: [], vertices: [], bones: [], problems: [] };
  readonly #vertexIn = new Int32Array(SLOTS).fill(EMPTY);
  readonly #boneIn = new Uint16Array(SLOTS);
  readonly #materialIn = new Int32Array(SLOTS);
  readonly #stack: number[] = [];
  #material = EMPTY;
  /** The slots that such a load was meant to fill are not reported again. */
  #hasBadLoad = false;

  constructor(private readonly input: CommandInput) {}

  run(command: Entry): void {
    const { keyword, start } = command;
    const [a = 0, b = 0, c = 0] = command.numbers;
    if (keyword === COMMAND.material) {
      this.#report(...outOfRange(start + 1, 'material', a, this.input.materialCount));
      this.#material = a;
    } else if (keyword === COMMAND.load) this.#load(start, a, b, c);
    else if (keyword === COMMAND.draw) this.#draw(start, a, b);
    else if (keyword === COMMAND.bone) this.#stack.splice(-1, 1, a);
    else if (keyword === COMMAND.push && this.#stack.push(a) > MAX_STACK) {
      const message = `This pushes an eleventh bone, and the game has room for ${MAX_STACK}.`;
      this.#report(errorAt('bone-stack', start, message, 'Use k_32 in its place.'));
    } else if (keyword === COMMAND.pop) {
      if (this.#stack.length > 1) this.#stack.pop();
      else
        this.#report(
          errorAt(
            'bone-stack',
            start,
            'This pops the last bone, which leaves the game none to use.',
            'Remove it.',
          ),
        );
    }
  }

  #report(...problems: TokenProblem[]): void {
    if (this.drawn.problems.length < LIMITS.damageRead) this.drawn.problems.push(...problems);
  }

  #load(token: number, slot: number, first: number, stated: number): void {
    const count = stated === 0 ? SLOTS : stated;
    if (stated === 0)
      this.#report(
        errorAt(
          'empty-load',
          token + 3,
          `The game takes a count of 0 for ${SLOTS} vertices.`,
          'Remove this load.',
        ),
      );
    else if (slot < 0 || count < 0 || slot + count > SLOTS) {
      this.#hasBadLoad = true;
      const message = `This loads slots ${slot} to ${slot + count - 1}, but the last is ${SLOTS - 1}, and the game stops.`;
      this.#report(
        errorAt('slot-overflow', token + 1, message, 'Load fewer vertices, or start at a lower slot.'),
      );
    } else
      this.#report(...runOutOfRange(token + 2, 'vertex', first, count, this.input.vertexCount, 'vertices'));
    for (let at = Math.max(0, slot); at < Math.min(SLOTS, slot + count); at++) {
      this.#vertexIn[at] = (first + at - slot) & MAX_NUMBER;
      this.#boneIn[at] = this.#stack.at(-1) ?? NO_BONE;
      this.#materialIn[at] = this.#material;
    }
  }

  #checkDraw(token: number, first: number, count: number): TokenProblem[] {
    const split = `Split it into draws of at most ${MAX_DRAWN}.`;
    const ofCount = (code: string, effect: string): TokenProblem[] => [
      errorAt(code, token + 2, `This draws ${formatNumber(count)} triangles at once, and ${effect}.`, split),
    ];
    if (count < 0 || count > 0xff) return ofCount('draw-too-long', 'the game stops at more than 255');
    if (count > MAX_DRAWN)
      return ofCount('triangles-lost', `the game silently draws only ${count & MAX_DRAWN} of them`);
    if (first > MAX_NUMBER) {
      const message = `This starts at triangle ${formatNumber(first)}, which the game cuts to ${formatNumber(first & MAX_NUMBER)}.`;
      return [errorAt('too-many-triangles', token + 1, message, 'Split the model in two.')];
    }
    if (this.#material === EMPTY)
      return [
        errorAt(
          'no-material',
          token,
          'This draws before any material is chosen.',
          'Put a k_27 before the first load.',
        ),
      ];
    return runOutOfRange(token + 1, 'triangle', first, count, this.input.slots.length / 3);
  }

  #draw(token: number, stated: number, count: number): void {
    const { drawn, input } = this;
    const problems = this.#checkDraw(token, stated, count);
    const first = stated & MAX_NUMBER;
    // Each command gets one problem, and what can be drawn of it still is.
    const end = Math.min(first + (count > 0xff ? 0xff : count & MAX_DRAWN), input.slots.length / 3);
    for (let triangle = first; triangle < end && drawn.triangles.length < LIMITS.drawnTriangles; triangle++) {
      let isWhole = true;
      for (let corner = 0; corner < 3; corner++) {
        const slot = input.slots[3 * triangle + corner] ?? 0;
        const vertex = this.#vertexIn[slot] ?? EMPTY;
        isWhole &&= vertex !== EMPTY && vertex < input.vertexCount;
        if (
          problems.length === 0 &&
          !this.#hasBadLoad &&
          (vertex === EMPTY || this.#materialIn[slot] !== this.#material)
        )
          problems.push(this.#badSlot(token, triangle, slot));
      }
      if (!isWhole) continue;
      drawn.triangles.push(triangle);
      drawn.materials.push(this.#material);
      for (let corner = 0; corner < 3; corner++) {
        const slot = input.slots[3 * triangle + corner] ?? 0;
        drawn.vertices.push(this.#vertexIn[slot] ?? 0);
        drawn.bones.push(this.#boneIn[slot] ?? 0);
      }
    }
    this.#report(...problems);
  }

  #badSlot(token: number, triangle: number, slot: number): TokenProblem {
    const uses = `Triangle ${triangle} uses slot ${slot}, which`;
    if ((this.#vertexIn[slot] ?? EMPTY) === EMPTY) {
      const message = `${uses} has not been loaded. The game draws whatever another model left there.`;
      return errorAt('slot-not-loaded', token, message, 'Load that slot first, or correct the triangle.');
    }
    const message = `${uses} was loaded before this material was chosen, so its colour and UVs may be wrong.`;
    return warningAt('stale-slot', token, message, 'Load the vertices again after each k_27.');
  }
}

export function runCommands(commands: readonly Entry[], input: CommandInput): Drawn {
  const renderer = new Renderer(input);
  for (const command of commands) renderer.run(command);
  return renderer.drawn;
}
