import { DEFAULT_DATASET } from '../../../../core/games/rivals/dataset-options';
import { FRAME_RATE } from '../../../../core/games/rivals/replay/time';

/** What the user has set in a dataset form. It outlives the form, which a search or another panel takes away. */
export class DatasetChoices {
  readonly options = $state({ ...DEFAULT_DATASET, fps: FRAME_RATE });
  followsVideo = $state(false);
  #suggestedOffset = DEFAULT_DATASET.offset;

  /** A new suggestion, as from a new anchor, replaces what was typed. The same one again does not. */
  suggestOffset(offset: number): void {
    if (offset !== this.#suggestedOffset) this.options.offset = this.#suggestedOffset = offset;
  }
}
