import { runCommandLine } from './commands';

void runCommandLine(process.argv.slice(2)).then(() => {
  // Left to end by itself, Node would first collect the command's garbage, which takes ten milliseconds or more.
  if (process.getActiveResourcesInfo().length === 0) process.exit();
});
