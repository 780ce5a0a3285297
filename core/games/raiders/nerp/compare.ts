// Bytecode is compared and merged as the text that it decompiles to.
import { compareBytes } from '../../../compare/bytes';
import { type Compare, readBoth } from '../../../compare/comparison';
import { compareLines, mergeLines } from '../../../compare/lines';
import type { Merge } from '../../../compare/three-way';
import { readProgram, writeProgram } from './bytecode';
import { compile } from './compile';
import { decompile } from './decompile';
import { sourceFile } from './script-files';

export const compareBytecode: Compare = (path, versions) => {
  const lines = compareLines(readBoth(versions, (bytes) => decompile(readProgram(bytes))));
  return lines.isAlike ? compareBytes(path, versions) : lines;
};

/** Bytecode has no names for its labels, so it merges only while those keep their order. */
export const mergeBytecode: Merge = (path, ...versions) => {
  const texts = versions.map((bytes) => decompile(readProgram(bytes)));
  if (new Set(texts.map((text) => text.match(/\S+:$/gm)?.join())).size > 1) return undefined;
  const [base = '', earlier = '', later = ''] = texts;
  const { items, disputes } = mergeLines(base, earlier, later);
  const { program, errors } = compile(sourceFile(path, new TextEncoder().encode(items.join('\n'))));
  return errors.length > 0 ? undefined : { bytes: writeProgram(program), disputes };
};
