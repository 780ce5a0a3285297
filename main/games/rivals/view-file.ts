// The query and tab with which the library page was left.
import fs from 'node:fs';
import { join } from 'node:path';
import { LIBRARY_VIEW, type LibraryViewState } from '../../../core/games/rivals/requests';
import { makeFolder, saveJson } from '../../disk/writing';

const fileIn = (home: string): string => join(home, 'replay-library-view.json');

/** A file that is missing or cannot be read gives the defaults, since little is lost with it. */
export function readView(home: string): LibraryViewState {
  try {
    return LIBRARY_VIEW.parse(JSON.parse(fs.readFileSync(fileIn(home), 'utf8')));
  } catch {
    return { query: '', tab: 'games' };
  }
}

export function saveView(home: string, view: LibraryViewState): void {
  makeFolder(home);
  saveJson(fileIn(home), view);
}
