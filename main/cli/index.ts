// Each command's code is loaded only when it runs.
import { CommanderError } from 'commander';
import { addFileCommands } from './usage/files';
import { addModCommands } from './usage/mod';
import { addNavmeshCommands } from './usage/navmesh';
import { addNerpCommands } from './usage/nerp';
import { addPathCommands } from './usage/path';
import { program } from './usage/program';
import { addReplayCommands } from './usage/replay';

const WRONG_USAGE = 2;

addFileCommands();
addModCommands();
addNerpCommands();
addPathCommands();
addReplayCommands();
addNavmeshCommands();

program.parseAsync().catch((thrown: unknown) => {
  if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown.exitCode === 0 ? 0 : WRONG_USAGE;
});
