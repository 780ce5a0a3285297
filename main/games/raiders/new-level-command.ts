// `level new`.
import { join } from 'node:path';
import type { RaidersGame } from '../../../core/games/raiders/game';
import { findLevel, type Placement } from '../../../core/games/raiders/menu/menu-edits';
import { menuOf, screenOf } from '../../../core/games/raiders/menu/menu-tree';
import { DEFAULT_SIZE, usualGoalFor } from '../../../core/games/raiders/new-mission/cave-plan';
import { configOf } from '../../../core/games/raiders/new-mission/game-config';
import { createMission } from '../../../core/games/raiders/new-mission/new-mission';
import type { Size } from '../../../core/games/raiders/terrain/grid';
import { type Problem, problemsOf, Refusal, refuse } from '../../../core/problem';
import { plural } from '../../../core/units';
import type { Report } from '../../cli/output';
import type { FormatTools } from '../../operations/tools';
import { writeToGame } from './game-writing';

export interface NewLevelFlags {
  readonly size?: Size;
  readonly theme?: string;
  readonly goal?: number;
  readonly seed?: number;
  readonly from?: string;
  readonly after?: string;
  readonly replace?: string;
  readonly open?: boolean;
  readonly training?: boolean;
}

function placementOf(game: RaidersGame, { after, replace, open, training }: NewLevelFlags): Placement {
  if (replace !== undefined) return { kind: 'replace', level: replace, isOpen: open };
  if (after === undefined) return { kind: 'open', screen: training ? 'training' : 'missions' };
  const menu = menuOf(configOf(game));
  const { name, config } = findLevel(menu.levels, after, menu.config.path);
  if (training && screenOf(menu, name) === 'missions') {
    const message = `${name} is on the missions screen, so it cannot unlock a level of the training screen.`;
    refuse({ code: 'bad-link', file: config.path, message, remedy: 'Leave out --after or --training.' });
  }
  return { kind: 'after', level: name };
}

export function newLevel(address: string, typed: string, flags: NewLevelFlags, tools: FormatTools): Report {
  const { from, size = DEFAULT_SIZE, goal = usualGoalFor(size), theme, seed } = flags;
  const content = from === undefined ? { size, goal, theme, seed } : { from };
  const inGame = (problems: readonly Problem[]): Problem[] =>
    problems.map((problem) => ({ ...problem, file: join(address, problem.file) }));
  const { edit, problems: notes } = writeToGame(address, tools, (game) => {
    try {
      return createMission(game, { name: typed, content, placement: placementOf(game, flags) });
    } catch (thrown) {
      throw new Refusal(inGame(problemsOf(thrown)));
    }
  });
  const [{ name, folder }, files, problems] = [
    edit,
    [...edit.files.keys()],
    [...inGame(edit.problems), ...notes],
  ];
  const made = `Made ${name} in ${join(address, folder)}, and put it in the menu: ${plural(files.length, 'file')}.`;
  return {
    json: { name, files, problems },
    text: `${made} Nothing that Brickyard makes has been tried in the game.`,
    problems,
  };
}
