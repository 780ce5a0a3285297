// What it means for a line of a script to run.
import { operandOf } from './bytecode';
import { compile, type Script } from './compile';
import { decompile } from './decompile';
import { linesOf, stagesOf } from './outline';
import { isIncluded, type Origin, SourceFile } from './source-map';
import { statementsOf } from './statements';

/** Bytecode has the lines of its decompiled text, as the editor shows it. */
export const withLines = (script: Script): Script =>
  script.map ? script : compile(new SourceFile(script.name, decompile(script.program)), () => undefined);

/**
 * A line runs when one of these words is taken. That is its last action, jump or `Stop`; or for a line that starts
 * a stage or only has a label, that label and every jump to it.
 */
export function wordsOfLine(script: Script, line: number): number[] {
  const source = withLines(script);
  const [lines, { words }] = [linesOf(source), source.program];
  const statements = statementsOf(words);
  const isOwn = (origin: Origin | undefined): boolean => origin !== undefined && !isIncluded(origin);
  const own = statements.filter(({ index }) => lines[index] === line && isOwn(source.map?.[index]?.origin));
  const stages = stagesOf(source).map(({ index }) => index);
  const last =
    own.find(({ index }) => stages.includes(index)) ??
    own.findLast(({ closer }) => closer !== 'label') ??
    own.at(-1);
  if (!last) return [];
  const jumps = statements.filter(
    ({ closer, index }) => closer === 'jump' && operandOf(words[index] ?? 0) === last.index,
  );
  return [last, ...jumps].map(({ index }) => index);
}
