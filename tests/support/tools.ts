import { NO_PROGRESS } from '../../core/progress';
import { reading } from '../../main/disk/reading';
import { formats } from './formats';

/** For calling an operation as a command does. */
export const withTools = (work) => reading((reader) => work({ reader, progress: NO_PROGRESS, formats }));
