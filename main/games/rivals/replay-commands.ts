import { dirname } from 'node:path';
import { fromBytes, sameBytes } from '../../../core/binary/byte-source';
import type { DatasetOptions } from '../../../core/games/rivals/dataset-options';
import type { BatchKey } from '../../../core/games/rivals/library/library';
import { describePad } from '../../../core/games/rivals/replay/buttons';
import { anonymised } from '../../../core/games/rivals/replay/detail-edits';
import { checkReplay, endOf, readReplay, type Replay } from '../../../core/games/rivals/replay/replay';
import { clockAt } from '../../../core/games/rivals/replay/time';
import { extensionOf } from '../../../core/paths';
import { asWarning, isError, refuse, warning } from '../../../core/problem';
import type { Report, Tools } from '../../cli/output';
import { canonical, isUnder, statOf } from '../../disk/stat';
import { readInput } from '../../operations/input';
import { writeOutput } from '../../vault/output-file';
import { anonymiseReplays, type Batch, sortReplays } from './copies';
import { exportDataset } from './dataset';
import { type ReplayInput, replaysUnder } from './files';

function replayAt(address: string, { reader }: Tools): Replay {
  const { name, bytes } = readInput(reader, address);
  return readReplay(name, bytes);
}

export function state(address: string, options: Tools & { slot: number; at: readonly number[] }): Report {
  const replay = replayAt(address, options);
  const problems = checkReplay(replay).map(asWarning);
  const player = replay.players.find(({ slot }) => slot === options.slot);
  if (!player?.facts.human) {
    const humans = replay.players.filter(({ facts }) => facts.human).map(({ slot }) => slot);
    const why = player
      ? 'is a CPU, whose inputs are not stored'
      : replay.emptySlots.includes(options.slot)
        ? 'is empty'
        : 'cannot be read';
    const remedy = humans.length > 0 ? `Use --slot ${humans.join(' or ')}.` : 'This replay has no inputs.';
    refuse({ code: 'no-inputs', file: replay.name, message: `Slot ${options.slot} ${why}.`, remedy });
  }
  const late = options.at.find((frame) => frame > endOf(replay));
  if (late !== undefined)
    problems.push(
      warning({
        code: 'past-end',
        file: replay.name,
        message: `Frame ${late} is after the last, ${endOf(replay)}.`,
        remedy: 'It has the state that the match ended in.',
      }),
    );
  const states = options.at.map((frame) => ({ frame, ...describePad(player.inputs.padAt(frame)) }));
  const lines = states.map(({ frame, held, taps, stickIdle, angle }) =>
    [
      String(frame).padStart(7),
      clockAt(frame).padStart(8),
      (stickIdle ? 'at rest' : `${angle}°`).padStart(7),
      [...held, ...taps].join(' '),
    ]
      .join('  ')
      .trimEnd(),
  );
  return { json: states, text: lines.join('\n'), problems };
}

/** Runs a batch on files, and on the replays under folders. What it wrote there earlier is not taken again. */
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
    return {
      inputs: files.map(({ path }) => path).filter((path) => !isOutputInside || !isUnder(path, output)),
      problems,
    };
  });
  const { summary, notes, files } = await work([
    ...new Set(found.flatMap(({ inputs }): ReplayInput[] => inputs)),
  ]);
  const problems = [...found.flatMap((each) => each.problems), ...notes];
  return { json: { folder: to, files, problems }, text: summary, problems };
}

export const sort = (
  from: string,
  to: string,
  options: Tools & { by: readonly BatchKey[] },
): Promise<Report> => inBatch([from], to, options, (inputs) => sortReplays(inputs, to, options.by, options));

export const dataset = (
  paths: readonly string[],
  to: string,
  options: DatasetOptions,
  tools: Tools,
): Promise<Report> => inBatch(paths, to, tools, (inputs) => exportDataset(inputs, to, options, tools));

export async function anonymise(
  from: string,
  to: string,
  options: Tools & { all?: boolean },
): Promise<Report> {
  const isThorough = options.all ?? false;
  if (statOf(from)?.isDirectory())
    return inBatch([from], to, options, (inputs) => anonymiseReplays(inputs, to, isThorough, options));
  const { name, bytes: original } = readInput(options.reader, from);
  const replay = readReplay(name, original);
  const bytes = anonymised(replay, isThorough);
  const damage = checkReplay(replay).filter(isError).map(asWarning);
  if (canonical(to) === canonical(from) && sameBytes(bytes, original))
    return { json: { output: to, problems: damage }, text: `${to} is anonymous already.`, problems: damage };
  const problems = [
    ...damage,
    ...writeOutput(to, [fromBytes(bytes)], {
      ...options,
      mayReplaceInput: extensionOf(to) === 'roa',
      keepIn: statOf(to) && dirname(canonical(to)),
    }),
  ];
  return { json: { output: to, problems }, text: `Wrote ${to}.`, problems };
}
