import { listOf, plural } from '../units';
import type { FileEffect } from './record';

const VERBS = { added: 'adds', replaced: 'replaces', removed: 'removes' } as const;

/** A sentence such as "It changes 12 keys, adds 3 files and removes 1 file." */
export function describeEffects(effects: readonly FileEffect[]): string {
  const keys = effects.flatMap((effect) => effect.keys ?? []).length;
  const files = Object.entries(VERBS).flatMap(([kind, verb]) => {
    const count = effects.filter((effect) => effect.kind === kind).length;
    return count > 0 ? `${verb} ${plural(count, 'file')}` : [];
  });
  const parts = [...(keys > 0 ? [`changes ${plural(keys, 'key')}`] : []), ...files];
  return `It ${listOf(parts, 'and') || 'changes nothing in the game'}.`;
}
