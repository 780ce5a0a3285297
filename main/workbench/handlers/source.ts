// Reading, editing and applying the open source.
import { nameOf } from '../../../core/paths';
import { typedPath } from '../browse';
import { exportArchive, extract } from '../session/exports';
import type { Handlers, Parts } from './handlers';

export const sourceHandlers = ({ sessions, tasks }: Parts, launch: (file: string) => Promise<void>) =>
  ({
    tree: () => sessions.current.tree(),
    view: () => sessions.current.view(),
    saveView({ source, view }) {
      if (source === sessions.session?.id) sessions.session.saveView(view);
    },
    memo: ({ path }) => sessions.current.documents.project.memos.get(path),
    async saveMemo(request) {
      if (request.source === sessions.session?.id) await sessions.session.saveMemo(request);
    },
    refresh: () => sessions.session?.refresh(),
    describe: ({ path }) => sessions.current.describe(path),
    read: ({ path, offset, length }) => sessions.current.read(path, offset, length),
    versions: ({ paths }) => sessions.current.versions(paths),
    search: ({ text }) => sessions.current.searching.search(text),
    usedBy: ({ path }) => sessions.current.searching.usedBy(path),

    edit: (request) => sessions.current.edit(request),
    preview: (request) => sessions.current.preview(request),
    keepMine: ({ paths }) => sessions.current.keepMine(paths),
    undo: () => sessions.current.step('undo'),
    redo: () => sessions.current.step('redo'),
    async editOutside({ path }) {
      await launch(await sessions.current.handOut(path));
      return { summary: `Opened a copy of ${nameOf(path)}. Each save there is taken in here.`, notes: [] };
    },

    check: () => sessions.current.check(),
    review: () => sessions.current.review(),
    apply: () => sessions.current.apply(),
    previewRestore: () => sessions.current.previewRestore(),
    restore: () => sessions.current.restore(),
    exportArchive: (request) =>
      sessions.current.exporting(() =>
        exportArchive(sessions.current, tasks, { ...request, to: typedPath(request.to) }),
      ),
    extract: (request) =>
      sessions.current.exporting(() =>
        extract(sessions.current, tasks, { ...request, to: typedPath(request.to) }),
      ),
    exportFile: ({ path, to }) =>
      sessions.current.exporting(() => sessions.current.exportFile(path, typedPath(to))),
  }) satisfies Partial<Handlers>;
