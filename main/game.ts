// What a game adds to the command line, the workbench and the workers. `main/games/index.ts` lists them.
import type { JobTable } from '../core/job';
import type { Report, Tools } from './cli/output';
import type { WorkbenchGame } from './workbench/handlers/handlers';

/** Every command loads these rows, so each part is loaded on demand. */
export interface MainGame {
  /** That of its row in `core`. */
  readonly id: string;
  /** The first word of its commands. Loading declares them. */
  readonly commands?: { readonly name: string; load(): Promise<{ addCommands(): void }> };
  /** For `convert`, where that needs more than one file. It gives nothing if the input is not the game's. */
  convert?(from: string, to: string, tools: Tools): Promise<Report | undefined>;
  loadWorkbench?(): Promise<{ workbench: WorkbenchGame }>;
  loadJobs?(): Promise<{ JOBS: JobTable }>;
}
