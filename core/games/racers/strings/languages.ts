import { type Files, findIn } from '../../../files';
import { foldCase, nameOf, parentOf } from '../../../paths';

/** The key is the name of the language's folder or file. */
const LANGUAGES = new Map([
  ['ENGLISH', 'English'],
  ['SPANISH', 'Spanish'],
  ['FRENCH', 'French'],
  ['GERMAN', 'German'],
  ['ITALIAN', 'Italian'],
  ['DANISH', 'Danish'],
  ['SWEDISH', 'Swedish'],
  ['NORWEGI', 'Norwegian'],
  ['DUTCH', 'Dutch'],
]);

export interface Translation {
  readonly path: string;
  readonly title: string;
}

const stemOf = (path: string): string => foldCase(nameOf(path)).replace(/\.SRF$/, '');

/** Lists a table, then its translations. Paths look like `ENGLISH/GAME.SRF` or `CIRCUIT3/ENGLISH.SRF`. */
export function translationsOf(files: Files, path: string): Translation[] {
  const folder = parentOf(path);
  const byName = LANGUAGES.get(stemOf(path));
  const own = byName ?? LANGUAGES.get(stemOf(folder));
  if (own === undefined) return [{ path, title: 'Text' }];
  const others = [...LANGUAGES].flatMap(([language, title]) => {
    const found = findIn(files, folder, byName ? `${language}.SRF` : `../${language}/${nameOf(path)}`);
    return found === undefined || title === own ? [] : { path: found, title };
  });
  return [{ path, title: own }, ...others];
}
