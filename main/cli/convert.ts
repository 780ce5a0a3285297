import { fromBytes } from '../../core/binary/byte-source';
import { convert } from '../../core/registry/conversions';
import { checkFile } from '../../core/registry/formats';
import { extensionOf } from '../../core/paths';
import { asWarning, isError, type Problem } from '../../core/problem';
import { UNWATCHED } from '../../core/progress';
import { writeConverted } from '../operations/convert';
import { DiskFiles } from '../operations/disk-files';
import { type Input, readInput } from '../operations/input';
import type { Report, Tools } from './output';

interface Options extends Tools {
  readonly like?: string;
  readonly keepAll?: boolean;
  readonly flip?: boolean;
}

/** A model that cannot be read is passed over, so that a damaged file can be replaced. */
const modelWarnings = ({ name, bytes }: Input): Problem[] =>
  checkFile(name, fromBytes(bytes), UNWATCHED)
    .filter(isError)
    .slice(0, 1)
    .map((problem) =>
      asWarning({ ...problem, remedy: 'The output may not be like it. Give --like an intact file.' }),
    );

export async function convertFile(from: string, to: string, options: Options): Promise<Report> {
  if (extensionOf(to) === 'obj' && extensionOf(from) !== 'bvb')
    return (await import('../games/battlefield/navmesh-commands')).convertToObj(from, to, options);
  const { reader, like, keepAll, flip } = options;
  const { name, bytes } = readInput(reader, from);
  const model = like === undefined ? undefined : readInput(reader, like);
  const converted = convert(name, bytes, {
    name: to,
    like: model?.bytes,
    site: new DiskFiles(reader, like ?? to).siteOf(like ?? to),
    origin: new DiskFiles(reader, from).siteOf(from),
    keepsAll: keepAll,
    flips: flip,
  });
  const { summary, notes } = writeConverted(name, to, converted, options);
  const problems = [...(model ? modelWarnings(model) : []), ...notes];
  return { json: { output: to, size: converted.bytes.length, problems }, text: summary, problems };
}
