// Tracks which source is open, and with which project. Changes to this are made one at a time.
import { basename } from 'node:path';
import { error, isRefusalFor, type Outcome, type Problem, refuse, warning } from '../../core/problem';
import { Queue } from '../../core/queue';
import type { Source } from '../../core/source/tree';
import { statOf } from '../disk/stat';
import { Project } from '../project/project';
import { salvage } from '../project/salvage';
import { DAMAGED_PROJECT, explainSqlite } from '../project/schema';
import { SOURCE_KEY, summaryOf } from '../project/summary';
import { declineProject, findMovedProject, saveLandmarks } from './moved-projects';
import { destinationOf, openDocuments, type OpenedFile, storedSource } from './open-source';
import { bindProject, claimProject, copyProject, sourceLike } from './projects';
import type { Documents } from './session/documents';
import { Session, type SessionListener } from './session/session';
import { locationOf } from './session/source-state';
import type { Tasks } from './tasks';
import type { UserData } from './user-data';

const damagedProjectIn = (thrown: unknown): string | undefined =>
  isRefusalFor(thrown, DAMAGED_PROJECT) ? thrown.problems[0]?.file : undefined;

const lostProject = (file: string): Problem =>
  error({
    code: 'project-moved',
    file,
    message: 'This project is not where it was, so the game is open without its latest edits.',
    remedy: 'Open the project from where it is now. If it is gone, save this one under a name.',
  });

const displacedProject = (file: string): Problem =>
  warning({
    code: 'project-replaced',
    file,
    message: 'The edits that you made after moving the game are kept in this other project.',
    remedy: 'Open that file to go back to it.',
  });

function reboundOutcome(location: string, notes: Problem[] = []): Outcome {
  return {
    summary: `The project now belongs to ${location}. Nothing is written there until you apply.`,
    notes,
  };
}

/** A game's hooks for when a source is opened or closed. */
export interface SessionHooks {
  /** The folder to open in place of a file that needs its neighbours. */
  folderToOpen?(opened: OpenedFile): string | undefined;
  /** Synchronises marks with other projects that hold the same files. Returns whether there were any. */
  shareMarks?(documents: Documents, user: UserData): boolean;
}

export class SessionManager {
  readonly #queue = new Queue();
  #session: Session | undefined;
  #lastId = 0;

  constructor(
    private readonly user: UserData,
    private readonly tasks: Tasks,
    private readonly games: Promise<readonly SessionHooks[]>,
    private readonly listener: SessionListener,
  ) {}

  get session(): Session | undefined {
    return this.#session;
  }

  get current(): Session {
    if (this.#session) return this.#session;
    const message = 'Nothing is open.';
    refuse({ code: 'nothing-open', file: '', message, remedy: 'Open an archive or a folder.' });
  }

  async idle(): Promise<void> {
    await this.#queue.idle();
    await this.#session?.idle();
  }

  /** Returns the file to show, if the address names one. */
  open(address: string): Promise<string | undefined> {
    return this.#queue.run(() =>
      this.#withSalvage(() => this.#open(this.#projectLeftAt(address) ?? address)),
    );
  }

  canOpen(address: string): boolean {
    return statOf(address) !== undefined || this.#projectLeftAt(address) !== undefined;
  }

  close(): Promise<void> {
    return this.#queue.run(async () => {
      await this.#handOverMarks();
      await this.#replace(undefined);
    });
  }

  /** Salvages and reopens a project whose damage shows only once it is in use. */
  repair(file: string): void {
    const session = this.#session;
    const repairing = this.#queue.run(async () => {
      if (session !== this.#session || session?.documents.project.file !== file) return;
      await this.#replace(undefined);
      this.#salvage(file);
      await this.#start(session.documents.source, file);
    });
    repairing.catch((thrown: unknown) => this.listener.failed(thrown));
  }

  saveAs(session: Session, name: string): Promise<Outcome> {
    return this.#queue.run(async () => {
      const { source, project } = session.documents;
      const file = await session.enqueue(() => copyProject(project, name));
      if (file !== project.file) await this.#start(source, file);
      this.user.adopt(locationOf(source), file);
      this.user.noteOpened(file);
      const summary = `Saved the project as ${basename(file)}. Each edit goes there from now on.`;
      return { summary, notes: [] };
    });
  }

  repoint({ documents }: Session, path: string): Promise<Outcome> {
    return this.#queue.run(async () => {
      const { project, source: old } = documents;
      const source = sourceLike(old, path);
      const ignored = this.user.workingFiles;
      const scan = await this.tasks.run('Reading the game', 'scan', { source, ignored });
      await this.#session?.amend(() => bindProject(project, old, source, scan?.tree ?? new Map()));
      await this.#replace(undefined);
      const location = locationOf(source);
      const own = this.user.projectFor(location);
      // A game that already has a project with work in it keeps that as its default.
      const isFree = !statOf(own) || (this.user.isUnnamed(own) && summaryOf(own)?.hasWork === false);
      const { file } = isFree ? claimProject(this.user, location, project.file) : project;
      this.user.noteMoved(locationOf(old), location, project.file);
      await this.#start(source, file);
      this.user.noteOpened(isFree && this.user.isUnnamed(file) ? location : file);
      return reboundOutcome(location);
    });
  }

  /** Switches from the open project to the moved project that was offered. */
  adopt(session: Session): Promise<Outcome> {
    return this.#queue.run(async () => {
      const offer = session === this.#session ? session.movedProject : undefined;
      if (!offer || !statOf(offer.project)) {
        const message = 'That project is no longer available.';
        refuse({ code: 'not-found', file: '', message, remedy: 'Open the game again.' });
      }
      const { source, scan } = session.documents;
      const location = locationOf(source);
      // Open it first, so that a busy or unreadable project is refused before anything is closed.
      await this.#withSalvage(() => new Project(offer.project).close());
      await this.#replace(undefined);
      const { file, displaced } = claimProject(this.user, location, offer.project);
      const project = new Project(file);
      try {
        bindProject(project, storedSource(project.meta(SOURCE_KEY)) ?? source, source, scan.tree);
      } finally {
        project.close();
      }
      this.user.noteMoved(offer.location, location, offer.project);
      await this.#start(source, file);
      return reboundOutcome(location, displaced === undefined ? [] : [displacedProject(displaced)]);
    });
  }

  decline(session: Session): Promise<void> {
    return session.amend((project) => {
      if (session.movedProject) declineProject(project, session.movedProject);
      session.movedProject = undefined;
    });
  }

  /** Finds the project of a source that is gone. That project opens alone, and asks where its game is. */
  #projectLeftAt(address: string): string | undefined {
    const file = statOf(address) ? undefined : this.user.projectsOf([address]).get(address);
    const isOpen = file !== undefined && file === this.#session?.documents.project.file;
    return isOpen || (file !== undefined && summaryOf(file)?.hasWork) ? file : undefined;
  }

  /** If the work meets a damaged project, salvages that and tries once more. */
  async #withSalvage<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (thrown) {
      const damaged = damagedProjectIn(thrown);
      if (damaged === undefined) throw thrown;
      this.#salvage(damaged);
      return work();
    }
  }

  async #open(address: string): Promise<string | undefined> {
    const { user } = this;
    const hasProject = (each: Source): boolean => statOf(user.projectFor(locationOf(each))) !== undefined;
    const games = await this.games;
    const folderToOpen = (opened: OpenedFile): string | undefined =>
      games.map((game) => game.folderToOpen?.(opened)).find((folder) => folder !== undefined);
    const open = this.#session?.documents;
    const { source, project, reveal } = destinationOf(address, open, hasProject, folderToOpen);
    const file = project ?? user.projectFor(locationOf(source));
    if (file === this.#session?.documents.project.file) return reveal;
    await this.#handOverMarks();
    await this.#start(source, file, () => user.noteOpened(project ?? locationOf(source)));

    const lost = user.lostProjectOf(locationOf(source));
    if (lost !== undefined && project !== undefined) user.adopt(locationOf(source), project);
    else if (lost !== undefined)
      this.listener.notice({ summary: 'The project has been moved', notes: [lostProject(lost)] });
    return reveal;
  }

  async #start(source: Source, file: string, remember?: () => void): Promise<void> {
    const opening = openDocuments(source, file, this.tasks, this.user.workingFiles);
    const documents = await opening.catch((thrown: unknown) => explainSqlite(thrown, file));
    if (!this.user.isUnnamed(file)) documents.project.keepFileCurrent();
    const session = new Session(++this.#lastId, documents, this.tasks, this.user, this.listener);
    await this.#replace(session, remember);
    session.letTreeGoFirst();
    const consulted = this.#consultOtherProjects(session);
    session.checkForChanges();
    await consulted.catch((thrown: unknown) => this.listener.failed(thrown));
  }

  /** Call this only once the previous session has closed its project. */
  async #consultOtherProjects(session: Session): Promise<void> {
    const { documents } = session;
    const hasNews = await session.enqueue(async () => {
      session.movedProject = findMovedProject(documents, this.user);
      saveLandmarks(documents);
      return (await this.#shareMarks(documents)) || session.movedProject !== undefined;
    });
    if (hasNews) await session.amend(() => undefined);
  }

  /** Shares marks before a source is closed. If this fails, the next opening of either project does it. */
  async #handOverMarks(): Promise<void> {
    const session = this.#session;
    await session
      ?.enqueue(() => this.#shareMarks(session.documents))
      .catch((thrown: unknown) => this.listener.failed(thrown));
  }

  async #shareMarks(documents: Documents): Promise<boolean> {
    return (await this.games).filter((game) => game.shareMarks?.(documents, this.user)).length > 0;
  }

  async #replace(session: Session | undefined, remember?: () => void): Promise<void> {
    const old = this.#session;
    this.#session = session;
    await old?.close();
    remember?.();
    this.listener.changed();
  }

  #salvage(file: string): void {
    const problem = salvage(file, this.user.isUnnamed(file));
    this.listener.notice({ summary: 'The project was damaged', notes: [problem] });
  }
}
