// Which path file the game plays. See section 4 of docs/formats/racers-paths.md.
import { type Files, findIn } from '../../../files';
import type { FilesEdit } from '../../../formats/loader';
import { compareText, foldCase, joinPath, nameOf, parentOf } from '../../../paths';
import { refuse } from '../../../problem';

export const SLOTS = [0, 1, 2, 3, 4, 5];
export const LETTERS = ['F', 'M', 'S'];
const MAX_VARIANTS = 10;

export interface Group {
  readonly slot: number;
  readonly letter: string;
}

export interface Variant extends Group {
  readonly number: number;
}

export function variantOf(path: string): Variant | undefined {
  const [, slot, letter, number] = /^R([0-5])_([FMS])_(\d)\.RRB$/.exec(nameOf(path).toUpperCase()) ?? [];
  return letter === undefined ? undefined : { slot: Number(slot), letter, number: Number(number) };
}

export const slotName = (slot: number): string => ['Player (demo only)', 'Boss'][slot] ?? `Racer ${slot}`;

/** The letter that the game's own paths have for a slot. It makes no difference to the race. */
export const defaultLetter = (slot: number): string => (slot < 2 ? 'F' : slot < 4 ? 'M' : 'S');

function pathOf(files: Files, folder: string, { slot, letter }: Group, number: number): string {
  const name = `R${slot}_${letter}_${number}.RRB`;
  return findIn(files, folder, name) ?? joinPath(folder, name);
}

/** The files of a group, in the order of their numbers. */
function membersOf(files: Files, folder: string, { slot, letter }: Group): string[] {
  const names = files
    .list(folder)
    .filter((name) => variantOf(name)?.slot === slot && variantOf(name)?.letter === letter);
  return names
    .sort((a, b) => compareText(a.toUpperCase(), b.toUpperCase()))
    .map((name) => joinPath(folder, name));
}

/** The game counts up from 0, and stops at the first that is missing. */
export function isAfterGap(files: Files, path: string): boolean {
  const variant = variantOf(path);
  return variant !== undefined && membersOf(files, parentOf(path), variant).indexOf(path) < variant.number;
}

/** Picks `wanted` from sorted paths. If it is gone, this picks the nearest, preferring a path of the same racer. */
export function nearestPath<T extends { path: string }>(paths: readonly T[], wanted: string): T | undefined {
  const own = paths.filter(({ path }) => variantOf(path)?.slot === variantOf(wanted)?.slot);
  const among = own.length > 0 ? own : paths;
  return (
    among.find(({ path }) => path === wanted) ??
    among.find(({ path }) => compareText(foldCase(path), foldCase(wanted)) >= 0) ??
    among.at(-1)
  );
}

/** The first free name of a group. */
export function nextIn(files: Files, folder: string, group: Group): string {
  const taken = new Set(membersOf(files, folder, group).map((path) => variantOf(path)?.number));
  for (let number = 0; number < MAX_VARIANTS; number++)
    if (!taken.has(number)) return pathOf(files, folder, group, number);
  const message = `The game reads at most ${MAX_VARIANTS} paths of slot ${group.slot} with the letter ${group.letter}.`;
  refuse({ code: 'too-many-paths', file: folder, message, remedy: 'Choose another letter, or delete one.' });
}

/** Closes the gaps in the numbering of a path's group. With `isRemoved`, the path itself is removed. */
export function renumber(files: Files, path: string, isRemoved: boolean): FilesEdit['files'] {
  const [variant, folder] = [variantOf(path), parentOf(path)];
  if (!variant) return new Map(isRemoved ? [[path, undefined]] : []);
  const members = membersOf(files, folder, variant);
  const result = new Map<string, Uint8Array | undefined>(members.map((member) => [member, undefined]));
  for (const [number, member] of members.filter((other) => !isRemoved || other !== path).entries()) {
    const bytes = files.read(member);
    const message = 'It could not be read, so nothing is renumbered.';
    if (!bytes) refuse({ code: 'not-found', file: member, message, remedy: 'Try again.' });
    result.set(pathOf(files, folder, variant, number), bytes);
  }
  return result;
}
