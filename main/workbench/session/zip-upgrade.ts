// Brings a project of the first release up to the names that a ZIP's entries have now. See docs/storage.md.
import { VIEW, type View } from '../../../core/api';
import { planZipUpgrade, type ProjectPaths, type ZipEntries } from '../../../core/edits/zip-upgrade';
import { distinct } from '../../../core/lists';
import { ancestorsOf, foldCase } from '../../../core/paths';
import { archiveFormatNamed } from '../../../core/registry/archives';
import type { Source } from '../../../core/source/tree';
import { zip } from '../../../core/zip/zip';
import type { Scan } from '../../operations/scan';
import type { Project } from '../../project/project';
import type { Tasks } from '../tasks';
import { moveCopies } from './outside-editor';

export const viewOf = (project: Project): View => VIEW.parse(project.meta('view') ?? {});

function pathsIn(project: Project): ProjectPaths {
  const stored = project.zipUpgrade.paths();
  const { tabs, expanded } = viewOf(project);
  return { ...stored, all: distinct([...stored.all, ...tabs.map(({ path }) => path), ...expanded]) };
}

/** A file that is opened alone may be a ZIP whatever it is called. */
function zipsIn(project: Project, { only }: Source): string[] {
  const folders = distinct(pathsIn(project).all.flatMap(ancestorsOf));
  return folders.filter((path) => path === only || archiveFormatNamed(path) === zip);
}

function upgrade(project: Project, archive: string, entries: ZipEntries): void {
  const plan = planZipUpgrade(archive, entries, pathsIn(project));
  if (plan.moves.size === 0) return;
  project.zipUpgrade.apply(plan);
  const newPathOf = (path: string): string => plan.moves.get(path) ?? path;
  const view = viewOf(project);
  project.setMeta('view', {
    ...view,
    tabs: view.tabs.map((tab) => ({ ...tab, path: newPathOf(tab.path) })),
    expanded: distinct(view.expanded.map(newPathOf)),
  });
  moveCopies(project, newPathOf);
}

/** Notes which ZIPs an old project refers to. This needs no scan. */
export function listZipsToUpgrade(project: Project, source: Source): void {
  if (!project.zipUpgrade.waiting) project.zipUpgrade.setWaiting(zipsIn(project, source));
}

/** Upgrades each listed ZIP once. A missing or unreadable ZIP waits, since the new names can only be read from it. */
export async function upgradeZipPaths(project: Project, scan: Scan, tasks: Tasks) {
  const { tree, folders } = scan;
  const { zipUpgrade } = project;
  for (const archive of zipUpgrade.waiting ?? []) {
    const [, node] =
      [...tree].find(([path, { kind }]) => kind === 'archive' && foldCase(path) === foldCase(archive)) ?? [];
    if (node?.kind !== 'archive') continue;
    const request = { file: node.content.file.path, folders };
    const entries = node.format === zip.id ? await tasks.pool.run('zipEntries', request) : undefined;
    if (entries?.onDisk.length === 0 && entries.original.length === 0) continue;
    project.transaction(() => {
      if (entries) upgrade(project, archive, entries);
      zipUpgrade.setWaiting(zipUpgrade.waiting?.filter((each) => each !== archive) ?? []);
    });
  }
}
