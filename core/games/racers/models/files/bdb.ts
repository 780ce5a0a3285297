// The BDB file: the tree that decides which commands of a track's model are drawn. A viewer needs none of it.
import { formatNumber } from '../../../../units';
import { type Entry, type EntryFile, readEntries } from '../../tokens/entries';
import { errorAt, type TokenProblem } from '../../tokens/problems';
import { isBoneCommand, runCommands } from './draw-commands';
import type { Model } from './gdb';
import { duplicateSections, outOfRange, runOutOfRange, withProblems } from './rules';

const BDB = { nodes: 0x27, boxes: 0x2a, visible: 0x2b };
const LEAF = 0x29;
const NONE = -1;
const MAX_NODES = 0xffff;
const MAX_LIST_START = 0x7fff;

export interface VisibilityTree extends EntryFile {
  readonly leaves: readonly Entry[];
}

function checkNodes(top: Entry): TokenProblem[] {
  const nodes = top.records(BDB.nodes);
  const boxCount = (top.child(BDB.boxes)?.numbersInside.length ?? 0) / 6;
  const list = top.child(BDB.visible);
  const visible = list?.numbersInside ?? [];
  const ofNodes = nodes.flatMap(({ keyword, first, numbers }, index) => {
    const optional = (position: number, what: string, count: number, many?: string): TokenProblem[] =>
      numbers[position] === NONE
        ? []
        : outOfRange(first + position, what, numbers[position] ?? 0, count, many);
    if (index === MAX_NODES) {
      const message = `The game can number only ${formatNumber(MAX_NODES)} nodes.`;
      return [errorAt('list-too-long', first, message, 'Make the tree smaller.')];
    }
    if (keyword !== LEAF) return [0, 1, 2].flatMap((position) => optional(position, 'node', nodes.length));
    const [, , , , start = NONE, count = 0] = numbers;
    const listLength = Math.min(visible.length, MAX_LIST_START + count);
    return [
      ...optional(0, 'node', nodes.length),
      ...(boxCount > 0 ? optional(3, 'box', boxCount, 'boxes') : []),
      ...(list && start !== NONE
        ? runOutOfRange(first + 4, 'visible leaf', start, count, listLength, 'visible leaves')
        : []),
    ];
  });
  return [
    ...ofNodes,
    ...visible.flatMap((node, at) => outOfRange((list?.open ?? 0) + 1 + at, 'node', node, nodes.length)),
  ];
}

export function readBdb(name: string, bytes: Uint8Array): VisibilityTree {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const problems = withProblems(name, entries, [
    ...duplicateSections(top, Object.values(BDB)),
    ...checkNodes(top),
  ]);
  return { ...entries, leaves: top.records(BDB.nodes).filter(({ keyword }) => keyword === LEAF), problems };
}

/** The problems are at the tree's tokens. */
export function checkTreeAgainstModel(
  { leaves }: VisibilityTree,
  model: Model,
  modelName: string,
): TokenProblem[] {
  // The game merges neighbouring bone commands as it loads them, and the tree counts what is left.
  const commands = model.commands.filter(
    (command, at, all) => !(isBoneCommand(command) && isBoneCommand(all[at - 1] ?? model.top)),
  );
  const remedy = `Import ${modelName} from a 3D file, which rewrites its tree, or correct the leaf.`;
  const isModelWhole = model.drawn.problems.every(({ code }) => code !== 'slot-not-loaded');
  return leaves.flatMap(({ first: token, numbers: [, first = 0, count = 0] }) => {
    const fail = (message: string): TokenProblem => errorAt('tree-mismatch', token + 1, message, remedy);
    if (count <= 0) return [];
    if (first < 0 || first + count > commands.length)
      return fail(
        `A leaf runs commands ${first} to ${first + count - 1}, but ${modelName} has ${formatNumber(commands.length)}. The game does not check, and may crash.`,
      );
    const unloaded = runCommands(commands.slice(first, first + count), model).problems.some(
      ({ code }) => code === 'slot-not-loaded',
    );
    return unloaded && isModelWhole
      ? fail(
          `A leaf draws slots of ${modelName} that it has not loaded itself, so the game draws stray triangles.`,
        )
      : [];
  });
}
