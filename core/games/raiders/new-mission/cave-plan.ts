// What is asked of a new cave, and which sizes and goals can be had.
import { parseNumber, typedNumberError } from '../../../units';
import { SIZES, type Size } from '../terrain/grid';

export interface CavePlan {
  readonly size: Size;
  /** The crystals that win. */
  readonly goal: number;
  readonly theme: string;
  /** Without one, the cave is blank. */
  readonly seed?: number;
}

export const DEFAULT_SIZE: Size = { width: 40, height: 40 };
export const MAX_SEED = 2 ** 32 - 1;
export const MAX_GOAL = 999;
export const SIZE_ADVICE = `Give a size such as 40x30, from ${SIZES.min} to ${SIZES.max} each way.`;

/** Reads `40x30`, with any sign for "by", or `40` for a square. */
export function parseSize(typed: string): Size | undefined {
  const [, width, height = width] =
    /^(\d+)(?:\s*(?:[x×*,]|by)\s*(\d+))?$/i.exec(typed.normalize('NFKC').trim()) ?? [];
  return width === undefined ? undefined : { width: Number(width), height: Number(height) };
}

export function sizeError(size: Size | undefined): string | undefined {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= SIZES.min && side <= SIZES.max;
  return size && fits(size.width) && fits(size.height) ? undefined : SIZE_ADVICE;
}

export const sizeWarning = ({ width, height }: Size): string | undefined =>
  Math.max(width, height) > SIZES.maxTried
    ? `No known level is over ${SIZES.maxTried} cells either way, so the game may be slow with this one, or fail to load it.`
    : undefined;

/** Any cave of this size has walls enough for twice as many. */
export const maxGoalFor = ({ width, height }: Size): number =>
  Math.min(MAX_GOAL, 5 * (width - 3) * (height - 3));

export const usualGoalFor = ({ width, height }: Size): number =>
  5 * Math.max(1, Math.round(Math.sqrt(width * height) / 10));

export function goalError(goal: number, size: Size): string | undefined {
  const max = maxGoalFor(size);
  return Number.isInteger(goal) && goal >= 1 && goal <= max
    ? undefined
    : `A cave of ${size.width} by ${size.height} can have a goal of 1 to ${max} crystals.`;
}

export interface TypedPlan {
  /** Undefined if there is a fault. */
  readonly plan?: Omit<CavePlan, 'theme'>;
  readonly fault?: { readonly field: 'size' | 'goal' | 'seed'; readonly message: string };
  /** What a blank goal stands for. */
  readonly usualGoal: number;
}

/** Reads the fields of a form. One that is blank has its usual value. */
export function readTypedPlan(typedSize: string, typedGoal: string, typedSeed?: string): TypedPlan {
  const size = typedSize.trim() === '' ? DEFAULT_SIZE : parseSize(typedSize);
  if (!size || sizeError(size) !== undefined)
    return { fault: { field: 'size', message: SIZE_ADVICE }, usualGoal: usualGoalFor(DEFAULT_SIZE) };
  const usualGoal = usualGoalFor(size);
  const goal = parseNumber(typedGoal) ?? usualGoal;
  const badGoal = goalError(goal, size) ?? typedNumberError(typedGoal, { min: 1, max: MAX_GOAL });
  if (badGoal !== undefined) return { fault: { field: 'goal', message: badGoal }, usualGoal };
  const badSeed = typedNumberError(typedSeed ?? '', { min: 0, max: MAX_SEED, isWhole: true });
  if (badSeed !== undefined) return { fault: { field: 'seed', message: badSeed }, usualGoal };
  const seed = typedSeed === undefined ? undefined : (parseNumber(typedSeed) ?? 0);
  return { plan: { size, goal, seed }, usualGoal };
}
