import { fromBytes } from '../../core/binary/byte-source';
import { MODEL_EXTENSIONS } from '../../core/formats/models';
import { extensionOf } from '../../core/paths';
import { asWarning, isError, type Problem, refuse } from '../../core/problem';
import { NO_PROGRESS } from '../../core/progress';
import { isModelExport, isModelImport, loadConvert } from '../../core/registry/conversions';
import { type Formats, loadFormats } from '../../core/registry/formats';
import { inspect } from '../disk/stat';
import { GAMES } from '../games';
import { writeConverted } from '../operations/convert';
import { DiskFiles } from '../operations/disk-files';
import { type Input, readInput } from '../operations/input';
import { locate } from '../operations/locate';
import type { ModelOptions } from './model';
import type { Report } from './output';

interface Options extends ModelOptions {
  readonly flip?: boolean;
}

/** Returns undefined unless one of the two is a game's model, and the other a 3D program's. */
async function convertModel(from: string, to: string, options: Options): Promise<Report | undefined> {
  const isExport =
    MODEL_EXTENSIONS.includes(extensionOf(to)) &&
    (isModelExport(from, to) || locate(options.reader, from).kind !== 'file');
  const isImport =
    isModelImport(from, to) || (MODEL_EXTENSIONS.includes(extensionOf(from)) && inspect(to) === 'folder');
  const misplaced = {
    flip: options.flip && (isExport || isImport),
    mirror: options.mirror && !isExport,
    driver:
      options.driver !== undefined &&
      ![from, to].some((name) => (isExport || isImport) && extensionOf(name) === 'ddb'),
    up: options.up && !(isImport && extensionOf(from) === 'obj'),
    shade: options.shade && !isImport,
  };
  const [flag] = Object.entries(misplaced).find(([, isMisplaced]) => isMisplaced) ?? [];
  if (flag)
    refuse({
      code: 'no-conversion',
      file: from,
      message: `--${flag} does not apply to this conversion.`,
      remedy: `Leave out --${flag}.`,
    });
  if (!isExport && !isImport) return undefined;
  const { exportModel, importModel } = await import('./model');
  return (isExport ? exportModel : importModel)(from, to, options);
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
  const ofModel = await convertModel(from, to, options);
  if (ofModel) return ofModel;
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
