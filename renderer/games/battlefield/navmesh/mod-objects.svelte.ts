// A level's objects and the settings of its mod. The workbench reads them, since the mod is usually outside the source.
import { NO_OBJECTS } from '../../../../core/games/battlefield/objects/level-objects';
import type { RequestOf } from '../../../../core/endpoint';
import type { FromMod, REQUESTS } from '../../../../core/games/battlefield/requests';
import { sameItems } from '../../../../core/lists';
import { type Problem, problemsOf } from '../../../../core/problem';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';

type Request = RequestOf<typeof REQUESTS.levelObjects>;

export class ModObjects {
  value = $state.raw<FromMod>();
  /** Why they could not be read. */
  failure = $state.raw<readonly Problem[]>([]);
  readonly objects = $derived(this.value?.objects ?? NO_OBJECTS);
  /** The state of the source's files when they were read. */
  #known: readonly string[] = [];
  #latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
  ) {}

  async #stateOf({ game = '' }: Request, read: string[]): Promise<string[]> {
    const { byPath } = this.workspace.tree;
    const versions = await this.app.client.enqueue('versions', {
      paths: read.filter((path) => byPath.has(path)),
    });
    // A new file may be one that was missing.
    return [game, String(byPath.size), ...versions];
  }

  /** Reads them again if a file of the source has changed that they came from. Other files are seen only by `isForced`. */
  load(request: Request, isForced = false): Promise<FromMod> {
    const loading = this.#latest.then(async () => {
      const { value } = this;
      if (value && !isForced && sameItems(await this.#stateOf(request, value.read), this.#known))
        return value;
      const fresh = await this.app.client.enqueue('levelObjects', request);
      [this.value, this.failure, this.#known] = [fresh, [], await this.#stateOf(request, fresh.read)];
      return fresh;
    });
    this.#latest = loading.catch(() => undefined);
    return loading;
  }

  /** The map is of use without its objects, so a refusal is only shown. */
  async refresh(request: Request): Promise<void> {
    await this.load(request).catch(
      (thrown: unknown) => ([this.value, this.failure] = [undefined, problemsOf(thrown)]),
    );
  }
}
