// What the search has seen so far, which tells it whether a tick got it anywhere.
import { itemAt } from '../../../../../lists';
import { type Coverage, SKIPPED, TAKEN } from '../../flow';
import type { Played } from './player';
import { mixHash, type Test } from './tracer';

/** No play is long enough to close a wider gap. */
const MAX_GAP = 2 ** 25;
/** Larger values count as new only when they double, so that a frame counter or a timer is not new for ever. */
const MAX_SMALL_VALUE = 16;

export const NEWS = { none: 0, closer: 1, branch: 2 } as const;

export class Novelty {
  readonly coverage: Coverage;
  /** The closing words, in the order in which they were first come to. */
  readonly order: number[] = [];
  /** For each test that has only gone one way: the run of it that came closest to turning. */
  readonly closest = new Map<number, Test>();
  readonly #turned = new Set<number>();
  readonly #pairs = new Set<number>();

  constructor(wordCount: number) {
    this.coverage = new Uint8Array(wordCount + 1);
  }

  hasTurned({ id }: Test): boolean {
    return this.#turned.has(id);
  }

  /** Whether a statement or a test went a new way, or a test came closer to that than before. */
  newsOf({ trace: { branches, tests } }: Played): number {
    let news: number = NEWS.none;
    for (const branch of branches) {
      const [index, way] = [branch >> 1, branch & 1 ? TAKEN : SKIPPED];
      const seen = itemAt(this.coverage, index);
      if (seen & way) continue;
      if (seen === 0) this.order.push(index);
      this.coverage[index] = seen | way;
      news = NEWS.branch;
    }
    for (const test of tests) {
      if (this.#turned.has(test.id)) continue;
      const [best, gap] = [this.closest.get(test.id), Math.abs(test.left - test.right)];
      if (best && best.holds !== test.holds) {
        this.#turned.add(test.id);
        this.closest.delete(test.id);
        news = NEWS.branch;
      } else if (!best || gap < Math.abs(best.left - best.right)) {
        this.closest.set(test.id, test);
        if (gap < MAX_GAP) news = Math.max(news, NEWS.closer);
      }
    }
    return news;
  }

  /** Whether some value is new for this way through the script. That keeps a play going that repeats another's stages. */
  hasNewPair({ trace, after }: Played): boolean {
    const { size } = this.#pairs;
    after.values.forEach((value, index) => {
      const kind = value > MAX_SMALL_VALUE ? -Math.clz32(value) - 1 : value;
      this.#pairs.add(mixHash(mixHash(trace.route, index + 1), kind) >> 1);
    });
    return this.#pairs.size > size;
  }
}
