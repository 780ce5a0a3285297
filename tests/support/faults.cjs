// Loaded with --require. Strikes at the FAULT_AT-th call that changes anything inside FAULT_FOLDER:
// FAULT is "kill", "exit" (one worker ends), "fail" (the disk is full), "corrupt" (a write stores other bytes) or "meddle"
// (another program rewrites FAULT_FILE). It then leaves the file FAULT_MARK, to show that it struck.
const fs = require('node:fs');

const { FAULT, FAULT_AT, FAULT_FOLDER, FAULT_FILE, FAULT_MARK } = process.env;
const CHANGING = 'writeSync writeFileSync fsyncSync renameSync linkSync mkdirSync rmdirSync rmSync chmodSync';

const descriptors = new Map();
let calls = 0;

const isInside = (target) => descriptors.has(target) || String(target).startsWith(FAULT_FOLDER);

const isData = (name, descriptor) => name === 'writeSync' && descriptors.get(descriptor).endsWith('.tmp');

function strike(name, args) {
  if (fs.existsSync(FAULT_MARK)) return;
  fs.writeFileSync(FAULT_MARK, name);
  if (FAULT === 'exit') process.exit(1);
  if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
  if (FAULT === 'fail') throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: name });
  if (FAULT === 'meddle') fs.writeFileSync(FAULT_FILE, 'meddled');
  if (FAULT === 'corrupt') args[1] = Uint8Array.from(args[1], (byte) => ~byte);
}

const { open, openSync, closeSync } = fs;
fs.open = (path, flags, done) =>
  open(path, flags, (error, descriptor) => {
    if (isInside(path)) descriptors.set(descriptor, path);
    done(error, descriptor);
  });
fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  if (isInside(path)) descriptors.set(descriptor, path);
  return descriptor;
};
fs.closeSync = (descriptor) => {
  descriptors.delete(descriptor);
  closeSync(descriptor);
};

for (const name of CHANGING.split(' ')) {
  const real = fs[name];
  fs[name] = (...args) => {
    const counts = isInside(args[0]) && (FAULT !== 'corrupt' || isData(name, args[0]));
    if (counts && ++calls === Number(FAULT_AT)) strike(name, args);
    return real(...args);
  };
}
