// The user's names and saved searches. The file is read at every use, since the app and commands share it.
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import {
  changeProfile,
  EMPTY_PROFILE,
  type Profile,
  type ProfileChange,
} from '../../../core/games/rivals/library/profile';
import { refuse } from '../../../core/problem';
import { readJson } from '../../../core/text/json';
import { statOf } from '../../disk/stat';
import { makeFolder, saveJson } from '../../disk/writing';

const VERSION = 1;
const VERSIONED = z.object({ version: z.int() });
const STORED = z.object({
  version: z.literal(VERSION),
  names: z.array(z.string()),
  searches: z.array(z.object({ name: z.string(), query: z.string() })),
});

const fileIn = (home: string): string => join(home, 'replay-profile.json');

/** A file that cannot be read is refused and not reset, since the user typed what is in it. */
export function readProfile(home: string): Profile {
  const file = fileIn(home);
  if (!statOf(file)) return EMPTY_PROFILE;
  const stored = readJson(file, fs.readFileSync(file));
  if ((VERSIONED.safeParse(stored).data?.version ?? 0) > VERSION)
    refuse({
      code: 'newer-version',
      file,
      message: 'A newer Brickyard wrote it.',
      remedy: 'Update Brickyard.',
    });
  const { data, error } = STORED.safeParse(stored);
  if (data) return { names: data.names, searches: data.searches };
  const place = error.issues[0]?.path.join('.');
  const message = `Your names and saved searches cannot be read${place ? `: "${place}" is missing or wrong` : ''}.`;
  refuse({ code: 'bad-profile', file, message, remedy: 'Correct the file, or delete it to start afresh.' });
}

export function updateProfile(home: string, change: ProfileChange): Profile {
  const profile = changeProfile(readProfile(home), change);
  makeFolder(home);
  saveJson(fileIn(home), { version: VERSION, ...profile });
  return profile;
}
