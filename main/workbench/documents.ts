// Keeps the three views of a source in step: the disk, the project's edits, and what they add up to.
import {
  type Change,
  diskState,
  listChanges,
  NO_SURVEY,
  settledEdits,
  type Workspace,
} from '../../core/source/changes';
import {
  type Content,
  type DiskContent,
  inMemory,
  type PortableContent,
  type Source,
} from '../../core/source/tree';
import { overlay, type State } from '../../core/source/working-tree';
import type { Scan } from '../operations/scan';
import type { Project } from '../project/project';
import type { Tasks } from './tasks';

export class Documents {
  #scan: Scan;
  #workspace: Workspace;
  #changes: readonly Change[] = [];
  #isSurveyed = false;

  constructor(
    readonly source: Source,
    readonly project: Project,
    private readonly tasks: Tasks,
    scan: Scan,
  ) {
    const edits = project.edits();
    this.#scan = scan;
    this.#workspace = { disk: scan.tree, survey: NO_SURVEY, edits, working: overlay(scan.tree, edits) };
  }

  get scan(): Scan {
    return this.#scan;
  }

  get workspace(): Workspace {
    return this.#workspace;
  }

  /** Empty until the first survey. */
  get changes(): readonly Change[] {
    return this.#changes;
  }

  readonly fetch = (content: Content): PortableContent =>
    content.kind === 'stored' ? inMemory(this.project.blobs.get(content.hash)) : content;

  readonly onDisk = (path: string): State => diskState(this.#workspace, path);

  /** Looks at the disk again, and says whether there was anything new to learn. */
  async refresh(): Promise<boolean> {
    const { source } = this;
    const fresh = await this.tasks.run('Looking for changes', 'scan', {
      source,
      known: this.#scan.fingerprint,
    });
    if (!fresh && this.#isSurveyed) return false;
    await this.#survey(fresh ?? this.#scan);
    return true;
  }

  /** An edit needs to know what it lies over. */
  async hashDisk(paths: readonly string[]): Promise<void> {
    const { survey } = this.#workspace;
    const unread = this.#contentsOnDisk(
      this.#scan,
      paths.filter((path) => !survey.hashes.has(path)),
    );
    if (unread.size === 0) return;
    const hashes = new Map([...survey.hashes, ...(await this.tasks.pool.run('hash', unread))]);
    this.#workspace = { ...this.#workspace, survey: { ...survey, hashes } };
  }

  /** Takes in what has just been written to the project. */
  async edited(paths: readonly string[]): Promise<void> {
    this.#settle(new Set(paths));
    // An archive that is edited whole is compared whole.
    if (paths.some((path) => this.#scan.tree.get(path)?.kind === 'archive')) await this.#survey(this.#scan);
  }

  #contentsOnDisk({ tree }: Scan, paths: Iterable<string>): Map<string, DiskContent> {
    const contents = new Map<string, DiskContent>();
    for (const path of paths) {
      const node = tree.get(path);
      if (node && node.kind !== 'folder') contents.set(path, node.content);
    }
    return contents;
  }

  async #survey(scan: Scan): Promise<void> {
    const { edits } = this.#workspace;
    const mounted = new Set<string>();
    for (const [path, { kind }] of scan.tree) if (kind === 'archive' && !edits.has(path)) mounted.add(path);
    const request = {
      source: this.source,
      folders: scan.folders,
      mounted,
      edited: this.#contentsOnDisk(scan, edits.keys()),
    };
    const survey = await this.tasks.run('Comparing with the original', 'survey', request);
    this.#scan = scan;
    this.#isSurveyed = true;
    this.#workspace = { ...this.#workspace, disk: scan.tree, survey };
    this.#settle(new Set());
  }

  #settle(justEdited: ReadonlySet<string>): void {
    this.#readEdits();
    const { spent, applied } = settledEdits(this.#workspace, justEdited);
    if (spent.length + applied.length > 0) {
      this.project.tidy(spent, applied, this.onDisk);
      this.#readEdits();
    }
    this.#changes = listChanges(this.#workspace);
  }

  #readEdits(): void {
    const edits = this.project.edits();
    this.#workspace = { ...this.#workspace, edits, working: overlay(this.#workspace.disk, edits) };
  }
}
