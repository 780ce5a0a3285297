import { FRAME_RATE, videoTimeAt } from '../../../../core/games/rivals/replay/time';
import { nameOf } from '../../../../core/paths';
import { datasetChoices } from '../library/dataset-choices.svelte';
import { ReplayActions } from './actions';
import { AttemptSteps } from './attempt-steps.svelte';
import { ReplayState } from './state.svelte';

export class ReplaySession extends ReplayState {
  readonly actions = new ReplayActions(this);
  readonly steps = new AttemptSteps(this);

  /** The replay frame at which the attached video starts. */
  get videoOffset(): number {
    return Math.round(-videoTimeAt(this.memo.anchors, 0) * FRAME_RATE);
  }

  exportDataset(): Promise<void> {
    const { path, bytes } = this.file;
    const choices = datasetChoices(this.app, path);
    choices.suggestOffset(this.videoOffset);
    return choices.export(bytes ? [{ name: nameOf(path), bytes }] : []);
  }
}
