// Copies of what the user sees, written outside the source.
import type { Request } from '../../../core/api';
import { planArchive } from '../../../core/edits/apply-plan';
import { select } from '../../../core/edits/selection';
import { nameOf } from '../../../core/paths';
import { type Outcome, refuse } from '../../../core/problem';
import { mountAt } from '../../../core/source/tree';
import { targetOf } from '../../vault/vaults';
import type { Tasks } from '../tasks';
import type { Session } from './session';

export async function exportArchive(
  session: Session,
  tasks: Tasks,
  { path, to }: Request<'exportArchive'>,
): Promise<Outcome> {
  const update = await session.afresh(({ workspace, fetch }) => {
    const mount = mountAt(workspace.working.nodes, path);
    if (!mount)
      refuse({
        code: 'not-an-archive',
        file: path,
        message: 'This is not an open archive.',
        remedy: 'Pick one.',
      });
    if (targetOf(to) === mount.file.path) {
      const remedy = 'Use Apply, which keeps the original, or choose another name.';
      refuse({ code: 'same-file', file: to, message: 'This is the archive that is open.', remedy });
    }
    return planArchive(workspace, mount, fetch);
  });
  return tasks.run(`Exporting ${nameOf(path)}`, 'export', { update, to });
}

export async function extract(
  session: Session,
  tasks: Tasks,
  { paths, ...options }: Request<'extract'>,
): Promise<Outcome> {
  const selection = await session.afresh(({ workspace, fetch }) => select(workspace, paths, fetch));
  return tasks.run('Extracting', 'extract', { selection, ...options });
}
