import type { Place } from '../../../problem';
import { WORD_SIZE } from './bytecode';
import type { Script } from './compile';
import { placeOf, siteOf } from './source-map';

/** A word's line and column in the script; or, without source, its offset. */
export function placeOfWord({ name, map }: Script, index: number): Place & { file: string } {
  const origin = map?.[index]?.origin;
  return origin ? placeOf(siteOf(origin)) : { file: name, offset: index * WORD_SIZE };
}
