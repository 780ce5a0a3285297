export const DATASET_FORMS = ['held', 'changes', 'classes'] as const;
export const DATASET_FORMATS = ['npy', 'csv'] as const;

export interface DatasetOptions {
  readonly form: (typeof DATASET_FORMS)[number];
  readonly format: (typeof DATASET_FORMATS)[number];
  /** The fraction of the matches that goes into the test set. */
  readonly test: number;
  /** The fraction that goes into the validation set. */
  readonly validation: number;
  readonly seed: number;
  /** Leaves out copies of a match, and players with no inputs. */
  readonly clean: boolean;
  /** If this is set, there is one row per frame of a video with this frame rate. */
  readonly fps?: number;
  /** The replay frame that the video's first frame shows. */
  readonly offset: number;
}

export const DEFAULT_DATASET: DatasetOptions = {
  form: 'held',
  format: 'npy',
  test: 0.2,
  validation: 0,
  seed: 0,
  clean: false,
  offset: 1,
};
