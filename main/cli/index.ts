import { runCommandLine } from './commands';

void runCommandLine(process.argv.slice(2));
