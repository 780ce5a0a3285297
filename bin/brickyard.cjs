#!/usr/bin/env node
'use strict';

require('./modern-node.cjs').onModernNode(() => {
  const cli = `${__dirname}/../out/main/cli.cjs`;
  if (require('node:fs').existsSync(cli)) {
    require('node:module').enableCompileCache();
    require(cli);
  } else {
    console.error('Brickyard has not been built yet. Run "npm run build" in its folder.');
    process.exitCode = 1;
  }
});
