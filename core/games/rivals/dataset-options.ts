export const DATASET_FORMS = ['held', 'changes', 'classes'] as const;
export const DATASET_FORMATS = ['npy', 'csv'] as const;

export interface DatasetOptions {
  readonly form: (typeof DATASET_FORMS)[number];
  readonly format: (typeof DATASET_FORMATS)[number];
  /** The share of the matches that is kept for testing. */
  readonly test: number;
  readonly seed: number;
  /** With this, there is a row for each picture of a video. */
  readonly fps?: number;
  /** The frame that the video's first picture shows. */
  readonly offset: number;
}

export const DEFAULT_DATASET: DatasetOptions = { form: 'held', format: 'npy', test: 0.2, seed: 0, offset: 1 };
