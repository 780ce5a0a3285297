import { refuse } from '../../core/problem';
import { inspect, isFile } from '../disk/stat';
import { packFolder } from '../operations/pack';
import { FILE_EXISTS } from '../vault/output-folder';
import type { Report, Tools } from './output';

export async function pack(from: string, to: string, options: Tools & { force?: boolean }): Promise<Report> {
  if (!options.force && isFile(inspect(to))) {
    const remedy = 'Add --force to overwrite it, or choose another name.';
    refuse({ code: FILE_EXISTS, file: to, message: 'The file already exists.', remedy });
  }
  const { summary, notes: problems, files, size } = await packFolder(from, to, options);
  return { json: { archive: to, files, size, problems }, text: summary, problems };
}
