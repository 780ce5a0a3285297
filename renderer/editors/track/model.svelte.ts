import { checksOf } from '../../../core/racers/track/checks';
import type { Finding } from '../../../core/racers/track/finding';
import type { TrackEdit } from '../../../core/racers/track/loading';
import { loadTrack, type Track } from '../../../core/racers/track/track';
import { edit } from '../../commands/editing';
import type { App } from '../../state/app.svelte';
import { SourceFiles } from '../../state/source-files';
import type { Workspace } from '../../state/workspace.svelte';

/** The checks wait for the picture, but not for a race that is being played. */
const whenIdle = (): Promise<IdleDeadline> =>
  new Promise((resolve) => requestIdleCallback(resolve, { timeout: 100 }));

/** A track's files, which follow undo and other programs, and show the editor's own edits at once. */
export class TrackModel {
  track = $state.raw<Track>();
  findings = $state.raw<readonly Finding[]>([]);
  /** The file whose tab is on show. */
  opened: string | undefined;
  #files: SourceFiles;
  /** Counts loads and edits, so that an answer which is older than the latest is never shown. */
  #turn = 0;

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    readonly folder: string,
  ) {
    this.#files = new SourceFiles(app.client, workspace.tree);
  }

  async refresh(): Promise<void> {
    const turn = ++this.#turn;
    const files = await this.#files.renewed(this.workspace.tree);
    const track = await files.run((all) => loadTrack(all, this.folder, this.opened));
    if (turn !== this.#turn) return;
    this.#files = files;
    this.#show(track);
  }

  /** Edits that carry the same gesture are one step. */
  async commit({ label, files }: TrackEdit, gesture?: string): Promise<void> {
    const request = {
      kind: 'put',
      label,
      gesture,
      files: Array.from(files, ([path, bytes]) => ({ path, bytes })),
    } as const;
    if (request.files.some(({ path, bytes }) => !bytes || !this.workspace.isFile(path))) {
      await edit(this.app, request);
      await this.refresh();
      return;
    }
    this.#turn++;
    for (const { path, bytes } of request.files) if (bytes) this.#files.assume(path, bytes);
    this.#show(loadTrack(this.#files.files, this.folder, this.opened));
    await this.app.client.inTurn('edit', request).catch(async (thrown: unknown) => {
      await this.refresh();
      throw thrown;
    });
  }

  #show(track: Track): void {
    this.track = track;
    void this.#check(track);
  }

  async #check(track: Track): Promise<void> {
    const findings: Finding[] = [];
    let idle: IdleDeadline | undefined;
    for (const check of checksOf(track)) {
      if (!idle?.timeRemaining()) idle = await whenIdle();
      if (track !== this.track) return;
      findings.push(...check());
    }
    this.findings = findings;
  }
}
