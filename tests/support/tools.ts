import { NO_PROGRESS } from '../../core/progress';
import { withReader } from '../../main/disk/reading';
import { formats } from './formats';

/** For calling an operation as a command does. */
export const withTools = (work) => withReader((reader) => work({ reader, progress: NO_PROGRESS, formats }));
