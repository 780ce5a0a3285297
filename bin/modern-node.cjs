// Plain, old JavaScript: this runs before anything that needs a recent Node has been loaded.
'use strict';

const OLDEST = { major: 22, minor: 12 };
const PRIVATE_MAJOR = 24;

/** @param {string} version */
function isRecentEnough(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor);
}

/** Runs `main` here if this Node will do, and otherwise runs the whole command again on one that will.
 * @param {() => void} main */
function onModernNode(main) {
  if (!isRecentEnough(process.versions.node)) {
    const needed = `${OLDEST.major}.${OLDEST.minor}`;
    require('./private-node.cjs').relaunch(PRIVATE_MAJOR, needed);
    return;
  }
  if (process.env.BRICKYARD_RELAUNCHED && process.channel) {
    delete process.env.BRICKYARD_RELAUNCHED;
    // A launcher that is killed outright cannot pass that on, but its channel closes.
    process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
    process.channel.unref();
  }
  main();
}

module.exports = { isRecentEnough, onModernNode };
