// Generating meshes, regenerating parts of them, and adding bots.
import { escapeName } from '../../../../core/archive/safe-names';
import type { Files } from '../../../../core/files';
import { MODEL_EXTENSIONS } from '../../../../core/formats/models';
import { loadForBots } from '../../../../core/games/battlefield/bots/add-bots';
import type { BotsPlan } from '../../../../core/games/battlefield/bots/plan';
import type { Outline } from '../../../../core/games/battlefield/cutting/outline';
import type { Gap } from '../../../../core/games/battlefield/generate/report';
import type { JOBS } from '../../../../core/games/battlefield/jobs';
import { type MapName, MAPS } from '../../../../core/games/battlefield/level/settings';
import { loadForGenerating } from '../../../../core/games/battlefield/map/scene';
import {
  missingTemplatesOf,
  summarizeMissing,
} from '../../../../core/games/battlefield/objects/level-objects';
import { sortPlaces } from '../../../../core/games/battlefield/objects/changed-objects';
import { jobsOf } from '../../../../core/job';
import { distinct } from '../../../../core/lists';
import { nameOf } from '../../../../core/paths';
import { type Problem, sortedBySeverity } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import { pickTarget } from '../../../commands/save-dialogs';
import type { NavmeshActions } from './actions';
import { stored } from './options';
import type { NavmeshState } from './state.svelte';

const job = jobsOf<typeof JOBS>('battlefield');

/** The user has been told of these, and they are listed in Problems. */
const isNews = ({ code }: Problem): boolean =>
  !['missing-objects', 'missing-archive', 'missing-child'].includes(code);

export class Generator {
  constructor(
    private readonly session: NavmeshState,
    private readonly actions: NavmeshActions,
  ) {}

  /** The name of the level's folder, unless the source is its `server.zip` alone. */
  get title(): string | undefined {
    const { workspace, mod } = this.session;
    return workspace.source.root === '' ? mod.value?.title : undefined;
  }

  /** The missing templates that the user has not yet agreed to do without. */
  get unaccepted(): string[] {
    const { mod, options } = this.session;
    return missingTemplatesOf(mod.objects).filter((name) => !options.acceptedMissing.includes(name));
  }

  acceptMissing(isAccepted: boolean): void {
    const { mod, options } = this.session;
    options.acceptedMissing = isAccepted
      ? distinct([...options.acceptedMissing, ...missingTemplatesOf(mod.objects)])
      : [];
  }

  async chooseGame(): Promise<void> {
    const { app, options, model } = this.session;
    const game = await app.pickOne('folder', 'Choose the folder of Battlefield 2, or of the mod', 'Choose');
    if (game === undefined) return;
    // A folder that is refused is not stored.
    await app.client.enqueue('levelObjects', { path: model.activePath, game });
    options.game = game;
    await this.session.loadObjects();
  }

  async #inputFor(read: (files: Files, path: string) => unknown) {
    const { model, limits } = this.session;
    const path = model.activePath;
    const { objects, settings } = await this.session.loadObjects();
    const files = await model.files.snapshot((all) => read(all, path));
    return { files, path, objects, settings, ...limits, allowsMissing: this.unaccepted.length === 0 };
  }

  /** Shows the new meshes, and says what they do not reach. */
  async #report(
    title: string,
    lines: readonly string[],
    result: { files: ReadonlyMap<string, Uint8Array>; gaps: readonly Gap[]; problems: readonly Problem[] },
  ): Promise<void> {
    const { session } = this;
    const { files, gaps } = result;
    session.gaps = gaps.map((gap) => ({ ...gap, bytes: files.get(gap.problem.file) }));
    session.camera.isFitted = true;
    if (MAPS.every((map) => files.has(session.scene.level.mapFile(map, 'qtr') ?? '')))
      session.options.regenerated = (await this.#changedPlaces()).map(stored);
    if (gaps.length > 0) session.workspace.hiddenPanes.delete('problems');
    const problems = [...gaps.map(({ problem }) => problem), ...result.problems.filter(isNews)];
    const hint = gaps.length > 0 ? ['Click a warning in Problems to see its gap on the map.'] : [];
    await session.app.dialogs.ask({
      title,
      text: [...lines, ...hint].join('\n'),
      problems: sortedBySeverity(problems).map((problem) => ({ ...problem, file: nameOf(problem.file) })),
    });
  }

  async generate(maps: readonly MapName[], withAerialMap: boolean): Promise<void> {
    const result = await this.actions.record('Generate the navmesh', async () => {
      const input = { ...(await this.#inputFor(loadForGenerating)), maps, withAerialMap };
      return this.session.jobs.run('Generating the navmesh', job('generate'), input);
    });
    if (result) await this.#report('Generated', result.summary, result);
  }

  /** The default area includes the ground of both meshes, of which the map has read only one. */
  async readMeshes(): Promise<void> {
    const { model } = this.session;
    await model.files.run((files) => loadForGenerating(files, model.activePath));
  }

  plan(size?: number): Promise<BotsPlan> {
    const { model } = this.session;
    return model.files.run((files) => loadForBots(files, model.activePath, this.title, size));
  }

  async addBots({ name }: BotsPlan): Promise<void> {
    const { session, title } = this;
    const size = Number(nameOf(name));
    const result = await this.actions.record('Add bots', async () => {
      const input = await this.#inputFor((files, path) => loadForBots(files, path, title, size));
      return session.jobs.run('Adding bots', job('addBots'), { ...input, title, size });
    });
    if (!result) return;
    session.options.layer = name;
    session.show('areas');
    const made = `Apply writes the new files to the level, with the game mode ${name}.`;
    await this.#report(`Bots are added, for ${size} players`, [made], result);
  }

  async #askAboutMissing(): Promise<boolean> {
    const { app, mod } = this.session;
    await this.session.loadObjects();
    if (this.unaccepted.length === 0) return true;
    const isAccepted = await app.dialogs.ask({
      title: 'Go on without the missing objects?',
      problems: summarizeMissing(mod.objects, 'Bots would walk into them.'),
      action: 'Go on without them',
      choices: [{ label: 'Choose the game folder…', run: () => this.chooseGame() }],
    });
    if (isAccepted) this.acceptMissing(true);
    return isAccepted;
  }

  /** Returns whether it was done. */
  async regenerate(outlines: readonly Outline[], where = 'here'): Promise<boolean> {
    const { app, jobs } = this.session;
    if (!(await this.#askAboutMissing())) return false;
    const result = await this.actions.record(`Regenerate ${where}`, async () => {
      const input = { ...(await this.#inputFor(loadForGenerating)), outlines };
      const made = await jobs.run('Regenerating', job('regenerate'), input);
      const question = {
        title: 'Remove the ground that is cut off?',
        problems: made?.losses,
        action: 'Regenerate anyway',
      };
      return !made || made.losses.length === 0 || (await app.dialogs.ask(question)) ? made : 'declined';
    });
    if (result)
      app.notify({
        summary: result.files.size > 0 ? `Regenerated ${where}.` : 'Nothing has changed.',
        notes: result.problems.filter(isNews),
      });
    return result !== undefined;
  }

  #changedPlaces(): Promise<Outline[]> {
    return this.session.app.client.enqueue('changedObjects', this.session.modRequest);
  }

  /** A place that has been regenerated before may have had hand work since, so the user says whether to do it again. */
  async regenerateChanged(): Promise<void> {
    const { session } = this;
    const { app, options } = session;
    const outlines = await this.#changedPlaces();
    const { fresh, done } = sortPlaces(outlines, options.regenerated.map(stored));
    const regenerate = async (places: readonly Outline[]): Promise<void> => {
      if (
        await this.regenerate(
          places,
          `the ${places.length === 1 ? 'place' : plural(places.length, 'place')} of changed objects`,
        )
      )
        session.options.regenerated = outlines.map(stored);
    };
    if (fresh.length + done.length === 0) {
      const text =
        'No object differs from the original. If another program has moved some, draw round them with Regenerate here.';
      app.toasts.show({ text });
    } else if (done.length === 0) {
      await regenerate(fresh);
    } else {
      const wantsFresh = await app.dialogs.ask({
        title: `${plural(done.length, 'place has', 'places have')} been regenerated before`,
        text: 'Doing that again replaces any hand work there. It is needed if you have undone it, or have turned an object where it stands.',
        action: fresh.length > 0 ? 'Only the new places' : undefined,
        choices: [{ label: 'Regenerate all', run: () => regenerate([...fresh, ...done]) }],
      });
      if (wantsFresh) await regenerate(fresh);
    }
  }

  async exportLevel(): Promise<void> {
    const { app, mod, map, modRequest } = this.session;
    const name = `${escapeName(mod.value?.title ?? 'level')}.glb`;
    const request = {
      title: 'Export the terrain and objects as .glb, .gltf or .obj',
      action: 'Export',
      name,
    };
    const to = await pickTarget(app, request, MODEL_EXTENSIONS);
    if (to !== undefined) app.notify(await app.client.enqueue('exportLevel', { ...modRequest, map, to }));
  }
}
