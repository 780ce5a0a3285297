import type { UserData } from '../../workbench/user-data';

/** The app and the command line share each folder's index. */
export const indexFileOf = (user: UserData, folder: string): string => user.indexFor(`replays in ${folder}`);
