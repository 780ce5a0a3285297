import type { Request } from '../../../../core/api';
import { DEFAULT_DATASET } from '../../../../core/games/rivals/dataset-options';
import { FRAME_RATE } from '../../../../core/games/rivals/replay/time';
import { writeOrAskToOverwrite } from '../../../commands/save-dialogs';
import type { App } from '../../../state/app.svelte';
import { persistentState } from '../../../state/persistent-state.svelte';

/** The settings of a dataset form. They are kept outside the form, which a search or a change of panel unmounts. */
export class DatasetChoices {
  readonly options = $state({ ...DEFAULT_DATASET, clean: true, fps: FRAME_RATE });
  followsVideo = $state(false);
  #suggestedOffset = DEFAULT_DATASET.offset;

  constructor(private readonly app: App) {}

  /** A new suggestion, as from a new anchor, replaces what was typed. Repeating the same suggestion does not. */
  suggestOffset(offset: number): void {
    if (offset !== this.#suggestedOffset) this.options.offset = this.#suggestedOffset = offset;
  }

  async export(replays: Request<'exportDataset'>['replays']): Promise<void> {
    const { app } = this;
    const title = 'Choose a folder for the dataset';
    const [to] = await app.pick({ title, action: 'Export here', mode: 'folder', mayBeNew: true });
    if (to === undefined) return;
    const options = this.followsVideo
      ? { ...this.options }
      : { ...this.options, fps: undefined, offset: DEFAULT_DATASET.offset };
    const outcome = await writeOrAskToOverwrite(app, to, (overwrite) =>
      app.client.call('exportDataset', { replays, to, overwrite, options }),
    );
    if (outcome) app.notify(outcome);
  }
}

export const datasetChoices = (app: App, id: string): DatasetChoices =>
  persistentState(app, DatasetChoices, id, () => new DatasetChoices(app));
