import { join } from 'node:path';

/** Where the parts of a built Brickyard lie. */
export interface Installation {
  readonly root: string;
  readonly worker: string;
  readonly preload: string;
  readonly renderer: string;
  readonly demo: string;
}

export function installationAt(root: string): Installation {
  return {
    root,
    worker: join(root, 'out', 'main', 'worker.cjs'),
    preload: join(root, 'out', 'preload', 'index.cjs'),
    renderer: join(root, 'out', 'renderer'),
    demo: join(root, 'resources', 'demo'),
  };
}

/** Every bundle lies in `out/main`. */
export const thisInstallation = (): Installation => installationAt(join(import.meta.dirname, '..', '..'));
