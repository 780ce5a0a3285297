// From the name that a user types to a title for the player, and a name for the block and the folder.
import { isSafePath } from '../../../archive/safe-names';
import { capitalize } from '../../../units';
import type { RaidersGame } from '../game';
import { isSameLevel } from '../menu/menu-tree';
import { normalizeTitle, titleError } from '../settings/game-text';

const MAX_NAME = 32;

/** These have no accent to take off. */
const SPELLINGS: Readonly<Record<string, string | undefined>> = { ß: 'ss', æ: 'ae', Æ: 'Ae', ø: 'o', Ø: 'O' };

/** "Ice cave, part 2" gives IceCavePart2. A name that is fit for a block already is kept as it is. */
export function blockNameFor(typed: string): string {
  if (/^[a-z\d][\w-]*$/i.test(typed.trim())) return typed.trim().slice(0, MAX_NAME);
  const plain = normalizeTitle(typed)
    .replace(/[^ -~]/g, (letter) => SPELLINGS[letter] ?? letter.normalize('NFD'))
    .replace(/[\p{M}']/gu, '');
  return (plain.match(/[a-z\d]+/gi) ?? []).map(capitalize).join('').slice(0, MAX_NAME);
}

/** Says why a mission cannot be given this name. */
export function missionNameError(game: RaidersGame, typed: string): string | undefined {
  const [name, error] = [blockNameFor(typed), titleError(typed)];
  if (error !== undefined) return error;
  if (name === '') return 'A name needs a letter from A to Z or a digit, for its folder.';
  if (!isSafePath(name)) return `Windows keeps the name ${name} for a device, so no folder can have it.`;
  const level = game.levels().find((each) => isSameLevel(each.name, name));
  if (level) return `There is a level called ${level.name} already.`;
  const [folder] = game.copiesOf(`Levels/${name}`);
  return folder && `${folder} exists already.`;
}

/** The wanted title, or else the first of "Title 2", "Title 3"… that is free. */
export function freeTitle(game: RaidersGame, wanted: string): string {
  const fit = titleError(wanted) === undefined && blockNameFor(wanted) !== '' ? wanted : 'My Mission';
  // It is cut short, so that the number is still part of the block's name.
  const stem = fit.slice(0, MAX_NAME - 4).trim();
  let title = fit;
  for (let number = 2; number < 1000 && missionNameError(game, title) !== undefined; number++)
    title = `${stem} ${number}`;
  return title;
}
