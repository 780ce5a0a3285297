// Starts the tools of every npm script, so that each works on a fresh clone and on an old Node.
//
//   node scripts/run.cjs [--browser | --numpy | --unless-built] TOOL [ARGUMENT...]
'use strict';

require('../bin/modern-node.cjs').onModernNode(() => {
  void import('./runner.js').then(({ runCommand }) => runCommand(process.argv.slice(2)));
});
