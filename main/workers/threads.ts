import { availableParallelism } from 'node:os';
import type { JobTools } from '../../core/job';
import { thisInstallation } from '../installation';

/** Each takes memory, and more would only wait for the steps that one thread takes alone. */
const MAX_THREADS = 16;

/** The threads are the job's own. In the app's pool, its steps would queue behind it, and ahead of the page's reads. */
export const withThreads: JobTools['withThreads'] = async (work) => {
  const { Pool } = await import('./pool');
  const pool = new Pool(thisInstallation().worker, undefined, Math.min(MAX_THREADS, availableParallelism()));
  try {
    return await work((job, input) => pool.run({ ...job, isPure: true }, input));
  } finally {
    await pool.destroy();
  }
};
