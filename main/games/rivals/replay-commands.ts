import { dirname } from 'node:path';
import { fromBytes, sameBytes } from '../../../core/binary/byte-source';
import type { DatasetOptions } from '../../../core/games/rivals/dataset-options';
import { type BatchKey, type Summary, summaryOf } from '../../../core/games/rivals/library/library';
import { startsWithFilter } from '../../../core/games/rivals/library/query-terms';
import { filterHits } from '../../../core/games/rivals/library/sequence';
import { describePad } from '../../../core/games/rivals/replay/buttons';
import { anonymiseReplay } from '../../../core/games/rivals/replay/detail-edits';
import { isReplayName } from '../../../core/games/rivals/replay/file-names';
import { checkReplay, endOf, humanInSlot, readReplay } from '../../../core/games/rivals/replay/replay';
import { clockAt } from '../../../core/games/rivals/replay/time';
import { distinct } from '../../../core/lists';
import { asWarning, error, isError, refuseAll, warning } from '../../../core/problem';
import { plural } from '../../../core/units';
import type { Report, Tools } from '../../cli/output';
import { canonical, isUnder, statOf } from '../../disk/stat';
import { readInput } from '../../operations/input';
import { writeOutput } from '../../vault/output-file';
import { anonymiseReplays, type Batch, sortReplays } from './copies';
import { exportDataset } from './dataset';
import { forEachReplay, nameOfInput, type ReplayInput, replaysUnder } from './files';
import { parseWithProfile, pathsOf, type SearchOptions } from './search';

export function state(address: string, options: Tools & { slot: number; at: readonly number[] }): Report {
  const { name, bytes } = readInput(options.reader, address);
  const replay = readReplay(name, bytes);
  const problems = checkReplay(replay).map(asWarning);
  const player = humanInSlot(replay, options.slot);
  const late = options.at.find((frame) => frame > endOf(replay));
  if (late !== undefined) {
    const message = `Frame ${late} is after the last frame, ${endOf(replay)}.`;
    const remedy = 'The state at the end of the match is shown.';
    problems.push(warning({ code: 'past-end', file: name, message, remedy }));
  }
  const states = options.at.map((frame) => ({ frame, ...describePad(player.inputs.padAt(frame)) }));
  const lines = states.map(({ frame, held, taps, stickIdle, angle }) => {
    const stick = stickIdle ? 'at rest' : `${angle}°`;
    const cells = [String(frame).padStart(7), clockAt(frame).padStart(8), stick.padStart(7)];
    return [...cells, [...held, ...taps].join(' ')].join('  ').trimEnd();
  });
  return { json: states, text: lines.join('\n'), problems };
}

/** Runs `work` on files and on the replays under folders, skipping an output folder that is inside one of those. */
async function inBatch(
  addresses: readonly string[],
  to: string,
  tools: Tools,
  work: (inputs: ReplayInput[]) => Promise<Batch>,
): Promise<Report> {
  const output = canonical(to);
  const found = addresses.map((address) => {
    if (!statOf(address)) return { inputs: [readInput(tools.reader, address)], problems: [] };
    const { files, problems } = replaysUnder(address, tools.progress);
    const isOutputInside = isUnder(output, canonical(address));
    const paths = files.map(({ path }) => path);
    return { inputs: paths.filter((path) => !isOutputInside || !isUnder(path, output)), problems };
  });
  const { summary, notes, files } = await work(
    distinct(found.flatMap(({ inputs }): ReplayInput[] => inputs)),
  );
  const problems = [...found.flatMap((each) => each.problems), ...notes];
  return { json: { folder: to, files, problems }, text: summary, problems };
}

export const sort = (from: string, to: string, by: readonly BatchKey[], tools: Tools): Promise<Report> =>
  inBatch([from], to, tools, (inputs) => sortReplays(inputs, to, by, tools));

/** Keeps the replays that match a query, and those that cannot be read, which the export then reports. */
function matching(inputs: readonly ReplayInput[], query: readonly string[], options: SearchOptions) {
  const summaries: Summary[] = [];
  forEachReplay(inputs, options.progress, (replay) => summaries.push(summaryOf(replay)));
  const { matches, sequence, warnings } = parseWithProfile(query, summaries, options);
  const rejected = new Set(pathsOf(summaries.filter((summary) => !matches(summary))));
  const kept = (): ReplayInput[] => inputs.filter((input) => !rejected.has(nameOfInput(input)));
  if (sequence)
    forEachReplay(
      kept(),
      options.progress,
      (replay) => filterHits(replay, sequence) ?? rejected.add(replay.name),
    );
  if (summaries.length > 0 && rejected.size === summaries.length) {
    const message = `None of the ${plural(summaries.length, 'replay')} matches the query.`;
    refuseAll([...warnings, error({ code: 'no-replays', file: '', message, remedy: 'Try fewer terms.' })]);
  }
  return { inputs: kept(), warnings };
}

/** An argument that is no file, and starts like a filter, is part of the query. */
export function dataset(
  words: readonly string[],
  to: string,
  options: DatasetOptions,
  tools: SearchOptions & { query?: string },
): Promise<Report> {
  const isTerm = (word: string, index: number): boolean =>
    index > 0 && startsWithFilter(word) && !statOf(word);
  const query = [...(tools.query === undefined ? [] : [tools.query]), ...words.filter(isTerm)];
  const paths = words.filter((word, index) => !isTerm(word, index));
  return inBatch(paths, to, tools, async (all) => {
    const hasQuery = query.length > 0 || tools.saved !== undefined;
    const { inputs, warnings } = hasQuery ? matching(all, query, tools) : { inputs: all, warnings: [] };
    const batch = await exportDataset(inputs, to, options, tools);
    return { ...batch, notes: [...warnings, ...batch.notes] };
  });
}

export async function anonymise(
  from: string,
  to: string,
  isThorough: boolean,
  tools: Tools,
): Promise<Report> {
  if (statOf(from)?.isDirectory())
    return inBatch([from], to, tools, (inputs) => anonymiseReplays(inputs, to, isThorough, tools));
  const { name, bytes: original } = readInput(tools.reader, from);
  const replay = readReplay(name, original);
  const bytes = anonymiseReplay(replay, isThorough);
  const damage = checkReplay(replay).filter(isError).map(asWarning);
  if (canonical(to) === canonical(from) && sameBytes(bytes, original))
    return { json: { output: to, problems: damage }, text: `${to} is anonymous already.`, problems: damage };
  const output = {
    ...tools,
    mayReplaceInput: isReplayName(to),
    vaultRoot: statOf(to) && dirname(canonical(to)),
  };
  const problems = [...damage, ...writeOutput(to, [fromBytes(bytes)], output)];
  return { json: { output: to, problems }, text: `Wrote ${to}.`, problems };
}
