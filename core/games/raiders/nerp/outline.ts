// A script as its author sees it: lines, labels and stages.
import { type Script, labelIn } from './compile';
import { isIncluded, placeOf, siteOf } from './source-map';

export interface Stage {
  readonly name: string;
  /** The index of the stage's label, which runs only while this is the current stage. */
  readonly index: number;
}

/** The line of the script that each word comes from. An included file's code all comes from its `#include`. */
export function linesOf({ map = [] }: Script): number[] {
  return map.map(({ origin }) => placeOf(siteOf(origin)).line);
}

/** Lists the script's own labels, in their original letter case. */
export function labelsOf({ map = [] }: Script): Stage[] {
  return map.flatMap(({ text, origin }, index) =>
    labelIn(text) && !isIncluded(origin) ? { name: text.slice(0, -1), index } : [],
  );
}

/**
 * The line to open a script at. In an `.nrm` that the game's tools made, the script's own code comes after the
 * header's, which runs from a time stamp to the label `end:`.
 */
export function firstOwnLine(script: Script): number | undefined {
  const { map = [] } = script;
  const [stamp, ...labels] = labelsOf(script);
  if (stamp?.index !== 0 || !/^"[\d:]+"$/.test(stamp.name) || map[0]?.origin.via) return undefined;
  const end = labels.find(({ name }) => name.toLowerCase() === 'end');
  return end && linesOf(script)[end.index + 1];
}

/** The blocks of `Function(N)` and `FuncEnd(N)`, known by their labels `N:` and `N/:`, in order. */
export function stagesOf(script: Script): Stage[] {
  const labels = labelsOf(script);
  const names = new Set(labels.map(({ name }) => name.toLowerCase()));
  return labels.filter(({ name }) => names.has(`${name.toLowerCase()}/`));
}
