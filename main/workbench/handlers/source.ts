// Reading, editing and applying the open source.
import { nameOf } from '../../../core/paths';
import { typedPath } from '../browse';
import { exportArchive, extract } from '../session/exports';
import type { Handlers, Parts } from './handlers';

export const sourceHandlers = ({ desk, tasks }: Parts, launch: (file: string) => Promise<void>) =>
  ({
    tree: () => desk.current.tree(),
    view: () => desk.current.view(),
    saveView({ source, view }) {
      if (source === desk.session?.id) desk.session.saveView(view);
    },
    memo: ({ path }) => desk.current.documents.project.memos.get(path),
    async saveMemo(request) {
      if (request.source === desk.session?.id) await desk.session.saveMemo(request);
    },
    refresh: () => desk.session?.refresh(),
    describe: ({ path }) => desk.current.describe(path),
    read: ({ path, offset, length }) => desk.current.read(path, offset, length),
    versions: ({ paths }) => desk.current.versions(paths),
    tokens: (request) => desk.current.tokens(request),
    search: ({ text }) => desk.current.searching.search(text),
    usedBy: ({ path }) => desk.current.searching.usedBy(path),

    edit: (request) => desk.current.edit(request),
    type: (request) => desk.current.type(request),
    preview: (request) => desk.current.preview(request),
    keepMine: ({ paths }) => desk.current.keepMine(paths),
    undo: () => desk.current.step('undo'),
    redo: () => desk.current.step('redo'),
    async editOutside({ path }) {
      await launch(await desk.current.handOut(path));
      return { summary: `Opened a copy of ${nameOf(path)}. Each save there is taken in here.`, notes: [] };
    },

    check: () => desk.current.check(),
    review: () => desk.current.review(),
    apply: () => desk.current.apply(),
    previewRestore: () => desk.current.previewRestore(),
    restore: () => desk.current.restore(),
    exportArchive: (request) =>
      desk.current.exporting(() =>
        exportArchive(desk.current, tasks, { ...request, to: typedPath(request.to) }),
      ),
    extract: (request) =>
      desk.current.exporting(() => extract(desk.current, tasks, { ...request, to: typedPath(request.to) })),
    exportFile: ({ path, to }) => desk.current.exporting(() => desk.current.exportFile(path, typedPath(to))),
  }) satisfies Partial<Handlers>;
