import { dirname } from 'node:path';
import { fromBytes, sameBytes } from '../../../core/binary/byte-source';
import type { DatasetOptions } from '../../../core/games/rivals/dataset-options';
import type { BatchKey } from '../../../core/games/rivals/library/library';
import { describePad } from '../../../core/games/rivals/replay/buttons';
import { anonymiseReplay } from '../../../core/games/rivals/replay/detail-edits';
import { isReplayName } from '../../../core/games/rivals/replay/file-names';
import { checkReplay, endOf, humansIn, readReplay } from '../../../core/games/rivals/replay/replay';
import { clockAt } from '../../../core/games/rivals/replay/time';
import { distinct } from '../../../core/lists';
import { asWarning, isError, refuse, warning } from '../../../core/problem';
import type { Report, Tools } from '../../cli/output';
import { canonical, isUnder, statOf } from '../../disk/stat';
import { readInput } from '../../operations/input';
import { writeOutput } from '../../vault/output-file';
import { anonymiseReplays, type Batch, sortReplays } from './copies';
import { exportDataset } from './dataset';
import { type ReplayInput, replaysUnder } from './files';

export function state(address: string, options: Tools & { slot: number; at: readonly number[] }): Report {
  const { name, bytes } = readInput(options.reader, address);
  const replay = readReplay(name, bytes);
  const problems = checkReplay(replay).map(asWarning);
  const player = replay.players.find(({ slot }) => slot === options.slot);
  if (!player?.facts.human) {
    const humans = humansIn(replay).map(({ slot }) => slot);
    const why = player
      ? 'is a CPU, whose inputs are not stored'
      : replay.emptySlots.includes(options.slot)
        ? 'is empty'
        : 'cannot be read';
    const remedy = humans.length > 0 ? `Use --slot ${humans.join(' or ')}.` : 'This replay has no inputs.';
    refuse({ code: 'no-inputs', file: name, message: `Slot ${options.slot} ${why}.`, remedy });
  }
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

export const dataset = (
  paths: string[],
  to: string,
  options: DatasetOptions,
  tools: Tools,
): Promise<Report> => inBatch(paths, to, tools, (inputs) => exportDataset(inputs, to, options, tools));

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
