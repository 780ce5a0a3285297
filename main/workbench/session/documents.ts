// Keeps the three views of a source in sync: the disk, the project's edits, and the working tree.
import { join } from 'node:path';
import { toPortable } from '../../../core/edits/apply-plan';
import { fileAt } from '../../../core/edits/plans';
import { refuse } from '../../../core/problem';
import { type Attachment, attachmentPath, filesWith, type Version } from '../../../core/source/attachments';
import {
  type Change,
  diskState,
  listChanges,
  NO_SURVEY,
  originalOf,
  editsMatchingDisk,
  workingState,
  type SourceTrees,
} from '../../../core/source/changes';
import { changedSpellings } from '../../../core/source/letter-case';
import {
  archivesIn,
  type Content,
  type DiskContent,
  inMemory,
  type PortableContent,
  type Source,
  type TreeNode,
} from '../../../core/source/tree';
import { nodeOf, overlay, type State } from '../../../core/source/working-tree';
import { CHANGED_OUTSIDE, statOf } from '../../disk/stat';
import type { Edited } from '../../operations/edited-files';
import type { Scan } from '../../operations/scan';
import type { EditBasis, Project } from '../../project/project';
import type { Tasks } from '../tasks';
import { upgradeZipPaths } from './zip-upgrade';

export class Documents {
  #scan: Scan;
  #trees: SourceTrees;
  #changes: readonly Change[] = [];
  #attachments: ReadonlyMap<string, Version>;
  #isSurveyed = false;

  /** `ignored` are the app's own files, which are not part of any source. */
  constructor(
    readonly source: Source,
    readonly project: Project,
    private readonly tasks: Tasks,
    scan: Scan,
    private readonly ignored: readonly string[],
  ) {
    const edits = project.edits();
    this.#attachments = project.attachments();
    this.#scan = scan;
    this.#trees = { disk: scan.tree, survey: NO_SURVEY, edits, working: overlay(scan.tree, edits) };
  }

  get scan(): Scan {
    return this.#scan;
  }

  get trees(): SourceTrees {
    return this.#trees;
  }

  /** The source has been moved, or its drive is not there. */
  get isMissing(): boolean {
    const { folder, only } = this.source;
    const isEmpty = this.#scan.tree.size === 0 && this.#trees.survey.kept.size === 0;
    return isEmpty && !statOf(join(folder, only ?? ''));
  }

  /** Checks the disk itself, since a move may not have been noticed yet. */
  assertPresent(): void {
    const { folder, only } = this.source;
    const file = join(folder, only ?? '');
    // A lone file can be restored from its original. Once its loss is known, its edits wait, with a warning.
    const mayBeGone = this.#trees.survey.kept.size > 0 || this.#scan.tree.size === 0;
    if (statOf(file) || (mayBeGone && statOf(folder))) return;
    const message =
      'The game is not where it was: it has been moved or renamed, or its drive is not connected.';
    const remedy = 'Put it back or connect its drive, or choose "Point the project at its game".';
    refuse({ code: CHANGED_OUTSIDE, file, message, remedy });
  }

  /** The list is empty until the first survey. */
  get changes(): readonly Change[] {
    return this.#changes;
  }

  readonly fetch = (content: Content): PortableContent =>
    content.kind === 'stored' ? inMemory(this.project.blobs.get(content.hash)) : content;

  readonly diskStateOf = (path: string): State => diskState(this.#trees, path);

  readonly basisOf = (path: string): EditBasis => ({
    upon: originalOf(this.#trees, path).state,
    isUponMods: this.#trees.survey.beneathMods.has(path),
  });

  get attachments(): ReadonlyMap<string, Version> {
    return this.#attachments;
  }

  /** The files whose text does not parse. */
  get drafts(): string[] {
    return filesWith('draft', this.#attachments).filter((path) => this.#trees.working.nodes.has(path));
  }

  attached(kind: Attachment, path: string): Content | undefined {
    const node = this.nodeAt(attachmentPath(kind, path));
    return node?.kind === 'file' ? node.content : undefined;
  }

  typedText(path: string): string | undefined {
    return this.#attachedText('typed', path);
  }

  readonly originOf = (path: string): string | undefined => this.#attachedText('origin', path);

  /** The first path of each file that has been renamed or moved. */
  get origins(): Map<string, string> {
    return new Map(filesWith('origin', this.#attachments).map((path) => [path, this.originOf(path) ?? path]));
  }

  /** `path` is that of a file or folder in the source, or of an attachment. */
  nodeAt(path: string): TreeNode | undefined {
    const version = this.#attachments.get(path);
    return version ? nodeOf(version) : this.#trees.working.nodes.get(path);
  }

  /** Changes whenever the file, or the text typed for it, may have changed. */
  versionOf(path: string): string {
    const content = fileAt(this.#trees.working.nodes, path);
    const own =
      content.kind === 'disk'
        ? `${content.file.stamp.join()} ${content.extent?.offset ?? ''}`
        : workingState(this.#trees, path);
    return `${own} ${this.#attachments.get(attachmentPath('typed', path))?.state ?? ''}`;
  }

  /** The pending edits, for a worker that must see the source as the user does. */
  pendingEdits(): Edited {
    const pending = this.#changes.filter((change) => change.pending);
    const puts = pending.map(({ path }) => toPortable({ path, node: this.nodeAt(path) }, this.fetch));
    return { source: this.source, puts };
  }

  /** The edits that would bring the disk back to the original. */
  editsToOriginal(): Edited {
    const puts = this.#changes.map(({ path }) =>
      toPortable({ path, node: originalOf(this.#trees, path).node }, this.fetch),
    );
    return { source: this.source, puts };
  }

  /** Scans the disk again, and returns whether anything was new. */
  async refresh(): Promise<boolean> {
    const request = { source: this.source, known: this.#scan.fingerprint, ignored: this.ignored };
    const fresh = await this.tasks.run('Looking for changes', 'scan', request);
    if (!fresh && this.#isSurveyed) return false;
    await this.#survey(fresh ?? this.#scan);
    return true;
  }

  /** Hashes the files on disk at these paths, since an edit records the state that it replaces. */
  async hashDisk(paths: readonly string[]): Promise<void> {
    const { survey } = this.#trees;
    const unhashed = paths.filter((path) => !survey.hashes.has(path));
    const unread = this.#contentsOnDisk(this.#scan, unhashed);
    if (unread.size === 0) return;
    const hashes = new Map([...survey.hashes, ...(await this.tasks.pool.run('hash', unread))]);
    this.#trees = { ...this.#trees, survey: { ...survey, hashes } };
  }

  /** Reloads the edits after these paths have been written to the project. */
  async reloadEdits(paths: readonly string[]): Promise<void> {
    this.#settle(new Set(paths));
    // An archive that is edited whole is compared whole.
    if (paths.some((path) => this.#scan.tree.get(path)?.kind === 'archive')) await this.#survey(this.#scan);
  }

  /** Resolves conflicts at these paths by accepting what is on disk as the base of their edits. */
  async acceptDisk(paths: readonly string[]): Promise<void> {
    this.project.tidy([], paths, this.diskStateOf);
    await this.reloadEdits([]);
  }

  #attachedText(kind: Attachment, path: string): string | undefined {
    const hash = this.#attachments.get(attachmentPath(kind, path))?.state;
    return hash === undefined ? undefined : this.project.blobs.text(hash);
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
    await upgradeZipPaths(this.project, scan, this.tasks);
    const mapPath = changedSpellings(this.#scan.tree, scan.tree, this.project.edits());
    if (mapPath) this.project.renamePaths(mapPath);
    const edits = this.project.edits();
    const mounted = new Set([...archivesIn(scan.tree)].filter((path) => !edits.has(path)));
    const edited = this.#contentsOnDisk(scan, edits.keys());
    const request = { source: this.source, folders: scan.folders, mounted, edited };
    const survey = await this.tasks.run('Comparing with the original', 'survey', request);
    this.#scan = scan;
    this.#isSurveyed = true;
    this.#trees = { ...this.#trees, disk: scan.tree, survey };
    this.#settle(new Set());
  }

  #settle(justEdited: ReadonlySet<string>): void {
    this.#readEdits();
    this.#setBasis(justEdited);
    const { redundant, applied } = editsMatchingDisk(this.#trees, justEdited);
    // If the source is missing altogether, every deletion would seem to have been applied.
    if (redundant.length + applied.length > 0 && !this.isMissing) {
      this.project.tidy(redundant, applied, this.diskStateOf);
      this.#readEdits();
    }
    this.#changes = listChanges(this.#trees);
  }

  /** An edit keeps the original that it was first based on, unless mods have changed that file. */
  #setBasis(justEdited: ReadonlySet<string>): void {
    const { edits, survey } = this.#trees;
    const paths = [...justEdited].filter((path) => {
      const edit = edits.get(path);
      const mayMove =
        edit && (edit.upon === undefined || edit.isUponMods === true || survey.beneathMods.has(path));
      return mayMove && edit.upon !== this.basisOf(path).upon;
    });
    if (paths.length === 0) return;
    this.project.setBasis(paths, this.basisOf);
    this.#readEdits();
  }

  #readEdits(): void {
    this.#attachments = this.project.attachments();
    const edits = this.project.edits();
    this.#trees = { ...this.#trees, edits, working: overlay(this.#trees.disk, edits) };
  }
}
