import type { KeyChange } from '../../core/compare/comparison';

export function formatKeyChange({ key, before, after, isOrder }: KeyChange): string {
  if (before === undefined) return `+ ${key}  ${after ?? ''}`;
  if (after === undefined) return `- ${key}  ${before}`;
  return `~ ${key}${isOrder ? ' (order)' : ''}  ${before} → ${after}`;
}
