import { convert } from '../../core/conversions';
import { extensionOf } from '../../core/paths';
import { writeConverted } from '../operations/convert';
import { DiskFiles } from '../operations/disk-files';
import { readInput } from '../operations/input';
import type { Report, Tools } from './output';

interface Options extends Tools {
  readonly like?: string;
  readonly keepAll?: boolean;
}

export async function convertFile(from: string, to: string, options: Options): Promise<Report> {
  if (extensionOf(to) === 'obj' && extensionOf(from) !== 'bvb')
    return (await import('./navmesh')).convertToObj(from, to, options);
  const { reader, like, keepAll } = options;
  const { name, bytes } = readInput(reader, from);
  const converted = convert(name, bytes, {
    name: to,
    like: like === undefined ? undefined : readInput(reader, like).bytes,
    site: new DiskFiles(reader, like ?? to).siteOf(like ?? to),
    origin: new DiskFiles(reader, from).siteOf(from),
    keepsAll: keepAll,
  });
  const { summary, notes: problems } = writeConverted(name, to, converted, options);
  return { json: { output: to, size: converted.bytes.length, problems }, text: summary, problems };
}
