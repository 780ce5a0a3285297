// Loaded with --require. In each folder FAULT_FOLDER/N it strikes once, at the Nth call that changes anything there.
// FAULT is "kill", "exit" (one worker ends), "fail" (the disk is full), "corrupt" (a write stores other bytes) or
// "meddle" (another program rewrites LEGO.JAM). It then leaves the file N.struck, to show that it did.
const fs = require('node:fs');
const { basename, join, sep } = require('node:path');

const { FAULT, FAULT_FOLDER } = process.env;
const CHANGING =
  'writeSync writeFileSync fsyncSync renameSync linkSync mkdirSync rmdirSync unlinkSync chmodSync';

const descriptors = new Map();
const calls = new Map();
const { writeFileSync } = fs;

function folderOf(target) {
  const path = String(descriptors.get(target) ?? target);
  const [name] = path.startsWith(FAULT_FOLDER + sep) ? path.slice(FAULT_FOLDER.length + 1).split(sep) : [];
  return /^\d+$/.test(name) ? join(FAULT_FOLDER, name) : undefined;
}

const isData = (name, descriptor) => name === 'writeSync' && descriptors.get(descriptor).endsWith('.tmp');

function strike(folder, name, args) {
  if (fs.existsSync(`${folder}.struck`)) return;
  writeFileSync(`${folder}.struck`, name);
  if (FAULT === 'exit') process.exit(1);
  if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
  if (FAULT === 'fail') throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: name });
  if (FAULT === 'meddle') writeFileSync(join(folder, 'LEGO.JAM'), 'meddled');
  if (FAULT === 'corrupt') args[1] = Uint8Array.from(args[1], (byte) => ~byte);
}

const { open, openSync, closeSync } = fs;
fs.open = (path, flags, done) =>
  open(path, flags, (error, descriptor) => {
    if (folderOf(path)) descriptors.set(descriptor, path);
    done(error, descriptor);
  });
fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  if (folderOf(path)) descriptors.set(descriptor, path);
  return descriptor;
};
fs.closeSync = (descriptor) => {
  descriptors.delete(descriptor);
  closeSync(descriptor);
};

for (const name of CHANGING.split(' ')) {
  const real = fs[name];
  fs[name] = (...args) => {
    const folder = folderOf(args[0]);
    if (folder && (FAULT !== 'corrupt' || isData(name, args[0]))) {
      calls.set(folder, (calls.get(folder) ?? 0) + 1);
      if (calls.get(folder) === Number(basename(folder))) strike(folder, name, args);
    }
    return real(...args);
  };
}
