// Stands behind every npm script, so that each works on a fresh clone and on an old Node.
'use strict';

require('../bin/modern-node.cjs').onModernNode(() => {
  void import('./tasks.js').then(({ runTask }) => runTask(process.argv[2] ?? '', process.argv.slice(3)));
});
