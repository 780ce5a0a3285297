// Finds a missing or extra `}`. Counting shows only that there is one, so the indentation is used to tell where.
import type { TextFix } from '../../../problem';
import type { Step } from './pairing';
import { endOfWord, quoted, type SyntaxFault, TAB_WIDTH, type Word } from './words';

/** A line of keys, or a block with the `}` that the game matches to it. */
interface Item {
  readonly word: Word;
  readonly items?: Item[];
  close?: Word;
}

const lineStartOf = (text: string, at: number): number => text.lastIndexOf('\n', at - 1) + 1;

/** Where the items from there to the end all pass the test. */
const startOfTail = (items: readonly Item[], test: (item: Item) => boolean): number =>
  items.findLastIndex((item) => !test(item)) + 1;

/** A block that lacks its `}` takes its parent's, so the search goes down through blocks whose `}` is out of line. */
function findUnclosed(outer: Item): { block: Item; before: Word | undefined } {
  for (let block = outer; ;) {
    const { items = [], word } = block;
    const body = Math.max(items[0]?.word.indent ?? 0, word.indent + 1);
    const tail = startOfTail(items, (item) => item.word.indent < body);
    const tookOurs = (item: Item | undefined): boolean =>
      item?.close !== undefined && item.close.indent !== item.word.indent && item.close.indent < body;
    const inner = [items[tail - 1], items[tail]].find(tookOurs);
    const isFlat = tail === 0 && items.length > 0 && word.indent === 0;
    if (!inner) return { block, before: isFlat ? undefined : (items[tail]?.word ?? block.close) };
    block = inner;
  }
}

function missingClose(text: string, outer: Item): SyntaxFault {
  const { block, before } = findUnclosed(outer);
  const { word, items = [] } = block;
  const indent = /^[ \t]*/.exec(text.slice(lineStartOf(text, word.at), word.at))?.[0] ?? '';
  const fault = { severity: 'error', code: 'missing-brace', at: word.at } as const;
  const what = `The block ${quoted(word.text)} is never closed`;
  const adding = (at: number, insert: string): TextFix => ({ label: 'Add }', from: at, to: at, insert });
  if (before && before.line > word.line) {
    const message = `${what}, so the game reads what follows as part of it.`;
    const remedy = `By the indentation, its } belongs before line ${before.line}.`;
    return { ...fault, message, remedy, fix: adding(lineStartOf(text, before.at), `${indent}}\n`) };
  }
  const isIndented = items.every((item) => item.word.indent > word.indent);
  const fix = isIndented ? adding(text.length, `${text.endsWith('\n') ? '' : '\n'}${indent}}\n`) : undefined;
  const remedy = 'Add the } that is missing in it or at its end, and see that the file is not cut short.';
  return { ...fault, message: `${what}.`, remedy, fix };
}

/** After an extra `}`, each later one closes the block above its own, so the search goes down through those. */
function findExtra(top: readonly Item[], orphan: Word): { extra: Word; closed?: Word; isSure: boolean } {
  let [items, extra, closed]: [readonly Item[], Word, Word | undefined] = [top, orphan, undefined];
  for (;;) {
    const list = items;
    const body = list[0]?.word.indent ?? 0;
    const inner = list.find(
      ({ word, close }, index) =>
        close && close.indent > word.indent && (list[index + 1]?.word.indent ?? Infinity) > body,
    );
    if (inner?.close) {
      [items, extra, closed] = [inner.items ?? [], inner.close, inner.word];
      continue;
    }
    const tail = startOfTail(list, ({ word }) => word.indent > body);
    const early = tail < list.length ? list[tail - 1] : undefined;
    // Lines that go on after a `}` may just as well have lost the line that opened their block.
    if (early?.close) return { extra: early.close, closed: early.word, isSure: false };
    return {
      extra,
      closed,
      isSure: tail === list.length && list.some(({ word }) => !closed || word.indent > closed.indent),
    };
  }
}

function extraClose(text: string, top: readonly Item[], orphan: Word): SyntaxFault {
  const { extra, closed, isSure } = findExtra(top, orphan);
  const start = lineStartOf(text, extra.at);
  const line = /^[ \t]*\}[ \t]*\n/.exec(text.slice(start, text.indexOf('\n', extra.at) + 1))?.[0];
  const [from, to] = line ? [start, start + line.length] : [extra.at, endOfWord(extra)];
  return {
    severity: 'error',
    code: 'stray-brace',
    at: extra.at,
    message: closed
      ? `There is one } too many. This one ends ${quoted(closed.text)} early, so the game does not find the keys after it.`
      : 'This } closes no block, so there is one too many here or above.',
    remedy: 'Remove it, or add the line that should have opened its block.',
    fix: isSure ? { label: 'Remove it', from, to, insert: '' } : undefined,
  };
}

/** The retail config has a level whose name alone is not indented. Its keys show where it belongs. */
function realigned({ kind, word }: Step, next: Step | undefined): Word {
  const body = next?.word.indent ?? 0;
  return kind === 'open' && word.indent === 0 && body > 2 * TAB_WIDTH
    ? { ...word, indent: body - TAB_WIDTH }
    : word;
}

/** Gives only the first fault, since the indentation says little about those after it. */
export function checkBraces(text: string, steps: readonly Step[]): SyntaxFault[] {
  const top: Item[] = [];
  const open: Item[] = [];
  let passed = 0;
  for (const step of steps) {
    const { kind } = step;
    const word = realigned(step, steps[++passed]);
    if (kind === 'close') {
      const block = open.pop();
      if (!block) return [extraClose(text, top, word)];
      block.close = word;
    } else {
      const item = { word, items: kind === 'open' ? [] : undefined, close: undefined };
      (open.at(-1)?.items ?? top).push(item);
      if (kind === 'open') open.push(item);
    }
  }
  return open.slice(-1).map((block) => missingClose(text, block));
}
