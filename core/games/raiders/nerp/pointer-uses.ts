// Where a script names block pointers, so that it can be joined to the map.
import type { Script } from './compile';
import { takesBlockPointer } from './functions';
import { LintContext } from './lint/context';

export interface PointerUse {
  readonly pointer: number;
  /** The function that is given it. */
  readonly name: string;
  /** Undefined without source. */
  readonly line?: number;
}

export function pointerUsesOf(script: Script): PointerUse[] {
  const context = new LintContext(script, undefined);
  return context.calls
    .filter(({ index, called }) => takesBlockPointer(called) && context.isConstant(index + 1))
    .map(({ index, called, args: [pointer = 0] }) => ({
      pointer,
      name: called.name,
      line: context.lineOf(index),
    }));
}
