import type { JobTools } from '../../job';
import { measurePaces, type PathVersions, setPaces, type WantedPace } from './opponents/pace';

export const JOBS = {
  measurePaces: (paths: readonly PathVersions[], { progress }: JobTools) => measurePaces(paths, progress),
  setPaces: (paths: readonly WantedPace[], { progress }: JobTools) => setPaces(paths, progress),
};
