#!/usr/bin/env node
'use strict';

function run() {
  const cli = `${__dirname}/../out/main/cli.cjs`;
  if (require('node:fs').existsSync(cli)) {
    require('node:module').enableCompileCache();
    require(cli);
  } else {
    console.error('Brickyard has not been built yet. Run "npm run build" in its folder.');
    process.exitCode = 1;
  }
}

// This much needs no recent Node, and nothing loaded.
if (process.argv.length === 3 && process.argv[2] === '--version') {
  require('node:fs').writeSync(1, `${require('../package.json').version}\n`);
} else {
  require('./modern-node.cjs').onModernNode(run);
}
