// Runs under Wine, where Node cannot make streams of Linux's pipes. It starts a second Node with Windows' pipes.
'use strict';

const { spawn } = require('node:child_process');
const fs = require('node:fs');

// Replaced, since Node's own streams look at both.
Object.defineProperty(process, 'stdout', { value: fs.createWriteStream('', { fd: 1 }) });
Object.defineProperty(process, 'stderr', { value: fs.createWriteStream('', { fd: 2 }) });

const child = spawn(process.execPath, process.argv.slice(2), { stdio: ['ignore', 'pipe', 'pipe'] });
child.stdout.pipe(process.stdout);
child.stderr.pipe(process.stderr);
child.on('close', (code) => (process.exitCode = code ?? 1));
