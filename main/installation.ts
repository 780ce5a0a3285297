import { join } from 'node:path';

/** The paths of the parts of a built Brickyard. */
export interface Installation {
  readonly root: string;
  readonly worker: string;
  readonly preload: string;
  readonly renderer: string;
  readonly demo: string;
  readonly icon: string;
}

export function installationAt(root: string): Installation {
  // Threads and file descriptors need real files, which a packaged app keeps beside its archive.
  const unpacked = root.replace(/app\.asar$/, 'app.asar.unpacked');
  return {
    root,
    worker: join(unpacked, 'out', 'main', 'worker.cjs'),
    preload: join(root, 'out', 'preload', 'index.cjs'),
    renderer: join(root, 'out', 'renderer'),
    demo: join(unpacked, 'resources', 'demo'),
    icon: join(unpacked, 'resources', 'icons', 'icon.png'),
  };
}

/** Every bundle is in `out/main`. */
export const thisInstallation = (): Installation => installationAt(join(import.meta.dirname, '..', '..'));
