// The paces of all a game's opponents, and those that the user has asked for.
import { SvelteMap } from 'svelte/reactivity';
import * as z from 'zod';
import type { JOBS } from '../../../../core/games/racers/jobs';
import { commonPercent, type Pace, type PathVersions } from '../../../../core/games/racers/opponents/pace';
import { type Circuit, rosterOf } from '../../../../core/games/racers/opponents/roster';
import { jobsOf } from '../../../../core/job';
import type { Problem } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import type { App } from '../../../state/app.svelte';
import { JobRunner } from '../../../state/job-runner.svelte';
import { SourceFiles } from '../../../state/source-files';
import type { Workspace } from '../../../state/workspace.svelte';
import { record } from '../../../commands/project-files';
import { tracksIn } from '../track-list';

const job = jobsOf<typeof JOBS>('racers');

/** What the project keeps about a path that has no original. */
const MEMO = z.object({ fullSpeed: z.number().positive() });

export const pathsOf = (circuits: readonly Circuit[], slot?: number): string[] =>
  circuits.flatMap(({ racers }) =>
    racers.flatMap((racer) => ((slot ?? racer.slot) === racer.slot ? racer.paths : [])),
  );

export class GameDifficulty {
  /** Undefined until the paths have been read. */
  circuits = $state.raw<readonly Circuit[]>();
  /** Why some paths are left out. */
  problems = $state.raw<readonly Problem[]>([]);
  readonly jobs: JobRunner;
  #paces = $state.raw<ReadonlyMap<string, Pace>>(new Map());
  #versions: readonly PathVersions[] = [];
  readonly #wanted = new SvelteMap<string, number>();

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
  ) {
    this.jobs = new JobRunner(app.client);
  }

  async load(): Promise<void> {
    const { app, workspace } = this;
    await app.waitForEdits();
    const source = new SourceFiles(app.client, workspace.tree);
    // The game does not read exported copies of its tracks.
    const folders = tracksIn(workspace.tree).filter(
      (folder) => workspace.enclosingExport(folder) === undefined,
    );
    const circuits = await source.run((files) => rosterOf(files, folders));
    this.#versions = await this.#read(pathsOf(circuits));
    const measured = await this.jobs.run(
      "Measuring the opponents' pace",
      job('measurePaces'),
      this.#versions,
    );
    if (measured) [this.#paces, this.problems, this.circuits] = [measured.paces, measured.problems, circuits];
  }

  async #read(paths: string[]): Promise<PathVersions[]> {
    const { client } = this.app;
    const [contents, originals] = await Promise.all(
      [false, true].map((isOriginal) => client.enqueue('readMany', { paths, isOriginal })),
    );
    const reading = paths.map(async (path, index): Promise<PathVersions> => {
      const original = originals?.[index] ?? undefined;
      const memo = original ? undefined : MEMO.safeParse(await client.call('memo', { path })).data;
      return { path, bytes: contents?.[index] ?? new Uint8Array(), original, keptSpeed: memo?.fullSpeed };
    });
    return Promise.all(reading);
  }

  #pacesOf(paths: readonly string[]): (Pace & { wanted: number })[] {
    return paths.flatMap((path) => {
      const pace = this.#paces.get(path);
      return pace ? { ...pace, wanted: this.#wanted.get(path) ?? pace.percent } : [];
    });
  }

  /** What some paths will be like, or undefined if none of them has a pace. `percent` is undefined if they differ. */
  summaryOf(paths: readonly string[]) {
    const paces = this.#pacesOf(paths);
    if (paces.length === 0) return undefined;
    const mean = (valueOf: (pace: (typeof paces)[number]) => number): number =>
      paces.reduce((total, pace) => total + valueOf(pace), 0) / paces.length;
    const percents = paces.map(({ wanted }) => Math.round(wanted));
    return {
      percent: commonPercent(percents),
      range: [Math.min(...percents), Math.max(...percents)] as const,
      meanPercent: mean(({ wanted }) => wanted),
      fullLapMs: mean(({ fullLapMs }) => fullLapMs),
      lapMs: mean(({ fullLapMs, wanted }) => (100 * fullLapMs) / wanted),
    };
  }

  set(paths: readonly string[], percent: number): void {
    for (const path of paths) this.#wanted.set(path, percent);
  }

  /** Records the new paces as one step. */
  async commit(): Promise<void> {
    const { app, workspace } = this;
    const wanted = this.#versions.flatMap((versions) => {
      const [pace, percent] = [this.#paces.get(versions.path), this.#wanted.get(versions.path)];
      return pace && percent !== undefined ? { ...versions, fullSpeed: pace.fullSpeed, percent } : [];
    });
    const changed = await this.jobs.run('Changing the difficulty', job('setPaces'), wanted);
    if (!changed) return;
    if (changed.size === 0) {
      app.toasts.show({ text: 'The opponents have that pace already.' });
      return;
    }
    const made = wanted.filter(({ path }) => changed.has(path));
    for (const { path, fullSpeed } of made.filter(({ original }) => !original))
      await app.client.enqueue('saveMemo', { source: workspace.id, path, memo: { fullSpeed } });
    const percent = commonPercent(made.map((each) => each.percent));
    const paths = plural(changed.size, "opponent's path", "opponents' paths");
    const label =
      percent === undefined
        ? `Change the pace of ${paths}`
        : `Set ${paths} to ${percent}% of the original pace`;
    await record(app, { label, files: changed });
  }
}
