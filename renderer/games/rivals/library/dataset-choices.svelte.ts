import { DEFAULT_DATASET } from '../../../../core/games/rivals/dataset-options';
import { FRAME_RATE } from '../../../../core/games/rivals/replay/time';

/** The settings of a dataset form. They are kept outside the form, which a search or a change of panel unmounts. */
export class DatasetChoices {
  readonly options = $state({ ...DEFAULT_DATASET, clean: true, fps: FRAME_RATE });
  followsVideo = $state(false);
  #suggestedOffset = DEFAULT_DATASET.offset;

  /** A new suggestion, as from a new anchor, replaces what was typed. Repeating the same suggestion does not. */
  suggestOffset(offset: number): void {
    if (offset !== this.#suggestedOffset) this.options.offset = this.#suggestedOffset = offset;
  }
}
