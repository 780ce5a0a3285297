// The project's history and notes, and the project as a file.
import type { Comparing } from '../../../core/history/history';
import type { Compared } from '../../operations/diff';
import { typedPath } from '../browse';
import { compact } from '../projects';
import { comparedIn } from '../session/timeline';
import type { Handlers, Parts } from './handlers';

export function projectHandlers({ sessions, tasks }: Parts) {
  function withCompared<T>(comparing: Comparing, work: (compared: Compared) => Promise<T>, only?: string) {
    if (comparing.kind === 'disk')
      return work({ ...comparing, before: typedPath(comparing.before), after: typedPath(comparing.after) });
    const session = sessions.current;
    return session.enqueue(async () => work(await comparedIn(session.documents, tasks, comparing, only)));
  }

  return {
    timeline: ({ most, path }) => sessions.current.documents.project.past.timeline(most, path),
    takeSnapshot: ({ name }) => sessions.current.amend(({ past }) => past.takeSnapshot(name)),
    deleteSnapshot: ({ id }) => sessions.current.amend(({ past }) => past.deleteSnapshot(id)),
    differences: ({ comparing }) =>
      withCompared(comparing, (compared) => tasks.run('Comparing', 'differences', compared)),
    compared: ({ comparing, path }) =>
      withCompared(comparing, (compared) => tasks.run('Comparing', 'versions', { compared, path }), path),
    saveNote: (note) => sessions.current.amend(({ notes }) => notes.save(note)),
    deleteNote: ({ id, isToggle }) =>
      sessions.current.amend((project) =>
        isToggle ? project.notes.delete(id) : project.recordNoteDeletion(id),
      ),
    saveProjectAs: ({ to }) => sessions.saveAs(sessions.current, typedPath(to)),
    repoint: ({ to }) => sessions.repoint(sessions.current, typedPath(to)),
    adoptProject: () => sessions.adopt(sessions.current),
    declineProject: () => sessions.decline(sessions.current),
    async compact({ keepsSteps }) {
      const session = sessions.current;
      const outcome = await session.enqueue(() => compact(session.documents.project, keepsSteps));
      await session.amend(() => undefined);
      return outcome;
    },
  } satisfies Partial<Handlers>;
}
