// Reading, editing and applying the open source.
import { type ArchiveUpdate, planArchive } from '../../../core/edits/apply-plan';
import { fileAt } from '../../../core/edits/plans';
import { select } from '../../../core/edits/selection';
import { nameOf } from '../../../core/paths';
import { ignoreRefusal, type Outcome, refuse } from '../../../core/problem';
import { isModelExport } from '../../../core/registry/conversions';
import { originalOf } from '../../../core/source/changes';
import { mountAt } from '../../../core/source/tree';
import { targetOf } from '../../vault/vaults';
import { typedPath } from '../browse';
import { applyChanges } from '../session/apply';
import type { Documents } from '../session/documents';
import { convertIn } from '../session/plan-edit';
import { reviewChanges } from '../session/review';
import type { Session } from '../session/session';
import { viewOf } from '../session/zip-upgrade';
import type { Handlers, Parts } from './handlers';

export function sourceHandlers({ sessions, tasks }: Parts, launch: (file: string) => Promise<void>) {
  function runExport(to: string, work: (session: Session, to: string) => Promise<Outcome>): Promise<Outcome> {
    const session = sessions.current;
    return session.runOutput(() => work(session, typedPath(to)));
  }

  return {
    tree: () => sessions.current.tree(),
    view: () => viewOf(sessions.current.documents.project),
    saveView({ source, view }) {
      if (source === sessions.session?.id) sessions.session.documents.project.setMeta('view', view);
    },
    memo: ({ path }) => sessions.current.documents.project.memos.get(path),
    async saveMemo(request) {
      if (request.source === sessions.session?.id) await sessions.session.saveMemo(request);
    },
    refresh: () => sessions.session?.refresh(),
    describe: ({ path }) => sessions.current.withFile(path, (file) => tasks.pool.run('describe', file)),
    read: ({ path, offset, length }) => sessions.current.read(path, offset, length),
    readMany({ paths, isOriginal }) {
      const session = sessions.current;
      return session.readWithRetry(() => {
        const { trees, fetch } = session.documents;
        const items = paths.map((path) => {
          if (!isOriginal)
            return ignoreRefusal(() => ({ path, content: fetch(fileAt(trees.working.nodes, path)) }));
          const { node } = originalOf(trees, path);
          return node?.kind === 'file' ? { path, content: node.content } : undefined;
        });
        return tasks.pool.run('readMany', items);
      });
    },
    versions({ paths }) {
      const { documents } = sessions.current;
      return paths.map((path) => (documents.nodeAt(path)?.kind === 'file' ? documents.versionOf(path) : ''));
    },
    search: (request) => sessions.current.searcher.search(request),
    previewReplace(request) {
      const session = sessions.current;
      return session.readWithRetry(() => session.searcher.previewReplace(request));
    },
    tryRegex: (request) => tasks.pool.run('tryRegex', request),
    usedBy: ({ path }) => sessions.current.searcher.usedBy(path),

    modelsUsing({ path }) {
      const session = sessions.current;
      return session.readWithRetry(() =>
        tasks.pool.run('modelsUsing', { path, edited: session.documents.pendingEdits() }),
      );
    },

    edit: (request) => sessions.current.edit(request),
    async preview(request) {
      const session = sessions.current;
      return (await session.readWithRetry(() => convertIn(session.documents, tasks, request))).bytes;
    },
    previewModel(request) {
      const session = sessions.current;
      return session.readWithRetry(() =>
        tasks.run('Reading the model', 'previewModel', {
          ...request,
          edited: session.documents.pendingEdits(),
        }),
      );
    },
    keepMine: ({ paths }) => sessions.current.keepMine(paths),
    undo: () => sessions.current.step('undo'),
    redo: () => sessions.current.step('redo'),
    async editOutside({ path }) {
      await launch(await sessions.current.writeCopy(path));
      return { summary: `Opened a copy of ${nameOf(path)}. Each save there is imported here.`, notes: [] };
    },

    check: () => sessions.current.check(),
    review: () => sessions.current.enqueueIfPresent((documents) => reviewChanges(documents, tasks)),
    apply() {
      const session = sessions.current;
      return session.writeToGame((documents) =>
        applyChanges(documents, tasks, (plan) => session.write(plan)),
      );
    },
    previewRestore: () =>
      sessions.current.enqueueIfPresent(({ source }) =>
        tasks.run('Comparing with the original', 'previewRestore', source),
      ),
    restore: () =>
      sessions.current.writeToGame(async ({ source }) => {
        const { summary, notes } = await tasks.run('Restoring the original', 'restore', source);
        return { summary: `${summary} Your edits stay in the project.`, notes };
      }),
    exportArchive: ({ path, to }) =>
      runExport(to, async (session, target) => {
        const update = await session.afterRescan((documents) => planExport(documents, path, target));
        return tasks.run(`Exporting ${nameOf(path)}`, 'export', { update, to: target });
      }),
    extract: ({ paths, to, ...options }) =>
      runExport(to, async (session, target) => {
        const selection = await session.afterRescan(({ trees, fetch }) => select(trees, paths, fetch));
        return tasks.run('Extracting', 'extract', { selection, to: target, ...options });
      }),
    exportFile: ({ path, to, item }) =>
      runExport(to, (session, target) =>
        session.withFile(path, (file) =>
          isModelExport(path, target)
            ? tasks.run(`Exporting ${nameOf(path)}`, 'exportModel', {
                edited: session.documents.pendingEdits(),
                path,
                item,
                to: target,
              })
            : tasks.run(`Exporting ${nameOf(path)}`, 'exportFile', { ...file, to: target }),
        ),
      ),
  } satisfies Partial<Handlers>;
}

function planExport({ trees, fetch }: Documents, path: string, to: string): ArchiveUpdate {
  const mount = mountAt(trees.working.nodes, path);
  const message = 'This is not an open archive.';
  if (!mount) refuse({ code: 'not-an-archive', file: path, message, remedy: 'Pick one.' });
  if (targetOf(to) === mount.file.path) {
    const remedy = 'Use Apply, which keeps the original, or choose another name.';
    refuse({ code: 'same-file', file: to, message: 'This is the archive that is open.', remedy });
  }
  return planArchive(trees, mount, fetch);
}
