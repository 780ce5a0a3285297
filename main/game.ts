// What a game adds to the command line, the workbench and the workers. `main/games/index.ts` lists them.
import type { JobTable } from '../core/job';
import type { Problem } from '../core/problem';
import type { Report, Tools } from './cli/output';
import type { FormatTools } from './operations/tools';
import type { WorkbenchGame } from './workbench/handlers/handlers';

/** Every command loads these rows, so each part is loaded on demand. */
export interface MainGame {
  /** The id of the game's row in `core`. */
  readonly id: string;
  /** `names` are the first words of the game's commands, and `addCommands` declares them. */
  readonly commands?: { readonly names: readonly string[]; load(): Promise<{ addCommands(): void }> };
  /** Handles a `convert` that needs more than one file. Returns undefined if the input is not this game's. */
  convert?(from: string, to: string, tools: Tools): Promise<Report | undefined>;
  /** What `check` finds by comparing an install of this game with its original. */
  checkInstall?(folder: string, tools: FormatTools): Promise<Problem[]>;
  loadWorkbench?(): Promise<{ workbench: WorkbenchGame }>;
  loadJobs?(): Promise<{ JOBS: JobTable }>;
}
