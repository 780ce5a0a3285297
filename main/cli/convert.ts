import { fromBytes } from '../../core/binary/byte-source';
import { asWarning, isError, type Problem } from '../../core/problem';
import { NO_PROGRESS } from '../../core/progress';
import { loadConvert } from '../../core/registry/conversions';
import { type Formats, loadFormats } from '../../core/registry/formats';
import { GAMES } from '../games';
import { writeConverted } from '../operations/convert';
import { DiskFiles } from '../operations/disk-files';
import { type Input, readInput } from '../operations/input';
import type { Report, Tools } from './output';

interface Options extends Tools {
  readonly like?: string;
  readonly keepAll?: boolean;
  readonly flip?: boolean;
}

/** An unreadable --like file is only a warning, so that a damaged file can be replaced. */
const modelWarnings = (formats: Formats, { name, bytes }: Input): Problem[] =>
  formats
    .check(name, fromBytes(bytes), NO_PROGRESS)
    .filter(isError)
    .slice(0, 1)
    .map((problem) =>
      asWarning({ ...problem, remedy: 'The output may not be like it. Give --like an intact file.' }),
    );

export async function convertFile(from: string, to: string, options: Options): Promise<Report> {
  for (const game of GAMES) {
    const report = await game.convert?.(from, to, options);
    if (report) return report;
  }
  const convert = await loadConvert(from, to);
  const { reader, like, keepAll, flip } = options;
  const { name, bytes } = readInput(reader, from);
  const model = like === undefined ? undefined : readInput(reader, like);
  const converted = convert(name, bytes, {
    name: to,
    like: model?.bytes,
    site: new DiskFiles(reader, like ?? to).contextOf(like ?? to),
    origin: new DiskFiles(reader, from).contextOf(from),
    keepsAll: keepAll,
    flips: flip,
  });
  const { summary, notes } = writeConverted(name, to, converted, options);
  const problems = [...(model ? modelWarnings(await loadFormats(), model) : []), ...notes];
  return { json: { output: to, size: converted.bytes.length, problems }, text: summary, problems };
}
