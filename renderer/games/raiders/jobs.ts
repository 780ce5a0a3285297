import type { JOBS } from '../../../core/games/raiders/jobs';
import { jobsOf } from '../../../core/job';

export const job = jobsOf<typeof JOBS>('raiders');
