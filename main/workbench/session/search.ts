// Keeps the search index in sync with what the user sees, in the background, and answers from it.
import fs from 'node:fs';
import type { Request, Result } from '../../../core/api';
import { fileFilter } from '../../../core/globs';
import { compareText } from '../../../core/paths';
import { isRefusalFor, type Problem } from '../../../core/problem';
import { Queue } from '../../../core/queue';
import { overridesIn } from '../../../core/registry/installs';
import { filesOf } from '../../../core/source/tree-files';
import { notSearched } from '../../../core/text/search';
import { SharedProgress } from '../../workers/shared-progress';
import type { Tasks } from '../tasks';
import type { Documents } from './documents';
import { replaceRequest } from './replace-text';

/** Indexing waits this long, so that it does not slow down typing and opening. */
const QUIET_MS = 700;

export class SourceSearch {
  readonly #queue = new Queue();
  /** The stamp of each file in the index. It is undefined until the index has been filled. */
  #indexed: ReadonlyMap<string, string> | undefined;
  /** The size of each file whose text is too large for the index. */
  #skipped: ReadonlyMap<string, number> = new Map();
  #isBehind = true;
  #isPaused = false;
  #timer: NodeJS.Timeout | undefined;
  #background: SharedProgress | undefined;
  #searching: SharedProgress | undefined;

  constructor(
    private readonly file: string,
    private readonly documents: Documents,
    private readonly tasks: Tasks,
  ) {}

  invalidate(): void {
    this.#isBehind = true;
    this.#schedule();
  }

  /** Cancels the search before it, which may be a slow one. */
  search(search: Request<'search'>): Promise<Result<'search'>> {
    this.#searching?.cancel();
    const progress = (this.#searching = new SharedProgress());
    return this.#withIndex(async () => {
      const { trees, project } = this.documents;
      const { nodes } = trees.working;
      const paths = [...nodes].flatMap(([path, { kind }]) => (kind === 'file' ? path : []));
      const last = new Set(paths.filter(overridesIn(filesOf(nodes.keys()))));
      const request = { index: this.file, search, paths, last, notes: project.notes.all };
      const found = await this.tasks.run('Searching', 'search', request, progress);
      return { ...found, skipped: this.#skippedIn(search) };
    });
  }

  previewReplace(request: Request<'previewReplace'>): Promise<Result<'previewReplace'>> {
    const { documents, tasks } = this;
    const { search } = request;
    return this.#withIndex(async () => {
      const paths = await tasks.run('Searching', 'filesMatching', { index: this.file, search });
      const job = {
        ...replaceRequest(documents, request, paths),
        allPaths: [...documents.trees.working.nodes.keys()],
      };
      const preview = await tasks.run('Working out the changes', 'previewReplace', job);
      return { ...preview, skipped: [...preview.skipped, ...this.#skippedIn(search)] };
    });
  }

  usedBy(path: string): Promise<Result<'usedBy'>> {
    return this.#withIndex(() => this.tasks.pool.run('usedBy', { file: this.file, path }));
  }

  /** Windows will not replace a file that the indexer has open. */
  whilePaused<T>(work: () => Promise<T>): Promise<T> {
    this.#interrupt();
    return this.#queue.run(work).finally(() => {
      this.#isPaused = false;
      this.#schedule();
    });
  }

  close(): Promise<void> {
    this.#interrupt();
    return this.#queue.idle();
  }

  #skippedIn({ files = '' }: Request<'search'>): Problem[] {
    const includes = fileFilter(files);
    const skipped = [...this.#skipped].filter(([path]) => includes(path));
    return skipped.sort(([a], [b]) => compareText(a, b)).map(([path, size]) => notSearched(path, size));
  }

  #interrupt(): void {
    this.#isPaused = true;
    clearTimeout(this.#timer);
    this.#background?.cancel();
    this.#searching?.cancel();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#isPaused || !this.#isBehind) return;
    // A failure is reported when the user searches, which tries again.
    const catchUp = (): void => void this.#queue.run(() => this.#catchUp()).catch(() => undefined);
    this.#timer = setTimeout(catchUp, QUIET_MS).unref();
  }

  /** A damaged index is deleted by the job that finds the damage, so one retry rebuilds it. */
  #withIndex<T>(ask: () => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      await this.#catchUp();
      return ask();
    };
    return this.#queue.run(attempt).catch((thrown: unknown) => {
      if (!isRefusalFor(thrown, 'bad-index')) throw thrown;
      return this.#queue.run(attempt);
    });
  }

  async #catchUp(): Promise<void> {
    if (!fs.existsSync(this.file)) [this.#indexed, this.#isBehind] = [undefined, true];
    if (!this.#isBehind || this.#isPaused) return;
    const { documents } = this;
    const known = this.#indexed;
    const files = [...documents.trees.working.nodes].flatMap(([path, node]) =>
      node.kind === 'file' ? { path, content: node.content, stamp: documents.versionOf(path) } : [],
    );
    const stamps = new Map(files.map(({ path, stamp }) => [path, stamp]));
    const items = files
      .filter(({ path, stamp }) => known?.get(path) !== stamp)
      .map((file) => ({
        ...file,
        content: documents.fetch(file.content),
        typed: documents.typedText(file.path),
      }));
    const removed = known && [...known.keys()].filter((path) => !stamps.has(path));

    this.#isBehind = false;
    this.#background = new SharedProgress();
    try {
      const request = { file: this.file, items, removed };
      const skipped = await this.tasks.run('Indexing', 'index', request, this.#background);
      const unchanged = [...this.#skipped].filter(
        ([path]) => stamps.has(path) && known?.get(path) === stamps.get(path),
      );
      this.#skipped = new Map([...unchanged, ...skipped]);
      this.#indexed = stamps;
    } catch (thrown) {
      [this.#indexed, this.#isBehind] = [undefined, true];
      throw thrown;
    }
  }
}
