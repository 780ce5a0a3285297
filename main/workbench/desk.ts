// Which source is open, and with which project. One change of that is made at a time.
import { basename } from 'node:path';
import type { Outcome } from '../../core/api';
import { error, isRefusalFor, type Problem, refuse } from '../../core/problem';
import { Queue } from '../../core/queue';
import type { Source } from '../../core/source/tree';
import { statOf } from '../disk/stat';
import { salvage } from '../project/salvage';
import { asRefusal, DAMAGED_PROJECT } from '../project/schema';
import { destinationOf, openDocuments, SOURCE_KEY } from './opening';
import { copyProject, respeller, sourceLike } from './projects';
import { Session, type SessionListener } from './session';
import { locationOf } from './source-state';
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

export class Desk {
  readonly #queue = new Queue();
  #session: Session | undefined;
  #lastId = 0;

  constructor(
    private readonly user: UserData,
    private readonly tasks: Tasks,
    private readonly listener: SessionListener,
  ) {}

  get session(): Session | undefined {
    return this.#session;
  }

  get current(): Session {
    if (this.#session) return this.#session;
    refuse({
      code: 'nothing-open',
      file: '',
      message: 'Nothing is open.',
      remedy: 'Open an archive or a folder.',
    });
  }

  async settled(): Promise<void> {
    await this.#queue.idle();
    await this.#session?.settled();
  }

  /** Gives the file to show, if the address names one. */
  open(address: string): Promise<string | undefined> {
    return this.#queue.run(() =>
      this.#open(address).catch((thrown: unknown) => {
        const damaged = damagedProjectIn(thrown);
        if (damaged === undefined) throw thrown;
        this.#salvage(damaged);
        return this.#open(address);
      }),
    );
  }

  close(): Promise<void> {
    return this.#queue.run(() => this.#replace(undefined));
  }

  /** For damage that shows only once a project is in use. */
  mend(file: string): void {
    const session = this.#session;
    const mending = this.#queue.run(async () => {
      if (session !== this.#session || session?.documents.project.file !== file) return;
      await this.#replace(undefined);
      this.#salvage(file);
      await this.#start(session.documents.source, file);
    });
    mending.catch((thrown: unknown) => this.listener.failed(thrown));
  }

  saveAs(session: Session, name: string): Promise<Outcome> {
    return this.#queue.run(async () => {
      const { source, project } = session.documents;
      const file = await session.inTurn(() => Promise.resolve(copyProject(project, name)));
      if (file !== project.file) await this.#start(source, file);
      this.user.adopt(locationOf(source), file);
      this.user.noteOpened(file);
      return {
        summary: `Saved the project as ${basename(file)}. Each edit goes there from now on.`,
        notes: [],
      };
    });
  }

  repoint({ documents }: Session, path: string): Promise<Outcome> {
    return this.#queue.run(async () => {
      const { project, source: old } = documents;
      const source = sourceLike(old, path);
      const scan = await this.tasks.run('Reading the game', 'scan', {
        source,
        ignored: this.user.workingFiles,
      });
      await this.#session?.amend(() => {
        project.respell(respeller(old, source, scan?.tree ?? new Map()));
        project.setMeta(SOURCE_KEY, source);
      });
      await this.#replace(undefined);
      await this.#start(source, project.file);
      this.user.noteOpened(project.file);
      return {
        summary: `The project now belongs to ${locationOf(source)}. Nothing is written there until you apply.`,
        notes: [],
      };
    });
  }

  async #open(address: string): Promise<string | undefined> {
    const { user } = this;
    const hasProject = (each: Source): boolean => statOf(user.projectFor(locationOf(each))) !== undefined;
    const { source, project, reveal } = destinationOf(address, this.#session?.documents, hasProject);
    const file = project ?? user.projectFor(locationOf(source));
    if (file === this.#session?.documents.project.file) return reveal;
    await this.#start(source, file, () => user.noteOpened(project ?? locationOf(source)));

    const lost = user.lostProjectOf(locationOf(source));
    if (lost !== undefined && project !== undefined) user.adopt(locationOf(source), project);
    else if (lost !== undefined)
      this.listener.notice({ summary: 'The project has been moved', notes: [lostProject(lost)] });
    return reveal;
  }

  async #start(source: Source, file: string, remember?: () => void): Promise<void> {
    const documents = await openDocuments(source, file, this.tasks, this.user.workingFiles).catch(
      (thrown: unknown) => {
        throw asRefusal(thrown, file);
      },
    );
    if (!this.user.isUnnamed(file)) documents.project.keepFileCurrent();
    const session = new Session(++this.#lastId, documents, this.tasks, this.user, this.listener);
    await this.#replace(session, remember);
    session.look();
  }

  async #replace(session: Session | undefined, remember?: () => void): Promise<void> {
    const old = this.#session;
    this.#session = session;
    await old?.close();
    remember?.();
    this.listener.changed();
  }

  #salvage(file: string): void {
    this.listener.notice({
      summary: 'The project was damaged',
      notes: [salvage(file, this.user.isUnnamed(file))],
    });
  }
}
