import { join } from 'node:path';
import type { Game } from '../../core/formats/game';
import { recogniseGame } from '../../core/registry/installs';
import { memoizeByKey } from './cache';
import { namesIn } from './stat';

export const gameAt = (folder: string): Game | undefined =>
  recogniseGame(memoizeByKey((path) => namesIn(join(folder, path))));
