/** Progress reporting for slow work. `advance` throws once the user has cancelled. */
export interface Progress {
  begin(total: number): void;
  advance(amount?: number): void;
}

export const NO_PROGRESS: Progress = { begin: () => undefined, advance: () => undefined };

/** The code of the refusal that a cancelled task ends with. */
export const CANCELLED = 'cancelled';
