// The commands of a config's text and of its Stats table. The editors load on demand, so these only call their sessions.
import { Map as MapIcon } from '@lucide/svelte';
import { editorCommands, type Menu } from '../../../commands/command';
import { type Foldable, foldCommands } from '../../../editors/view-commands';
import { SessionKey } from '../../../state/editor-handle';

interface ConfigSession extends Foldable {
  /** The map of the level that the cursor is in. */
  readonly levelMap: string | undefined;
}

interface StatsSession {
  readonly groups: readonly string[];
  /** Without a group, every unit is shown. */
  showGroup(group?: string): unknown;
  showInText(): unknown;
}

export const CONFIG = new SessionKey<ConfigSession>('config');
export const STATS = new SessionKey<StatsSession>('stats');
const [onConfig, onStats] = [editorCommands(CONFIG), editorCommands(STATS)];

export const FOLD_COMMANDS = foldCommands(onConfig);

export const openLevel = onConfig(
  'open-level',
  { title: 'Open the level', icon: MapIcon },
  ({ levelMap = '' }, { workspace }) => workspace?.openFile(levelMap),
  ({ levelMap }) => levelMap !== undefined,
);

export const showInText = onStats('show-in-text', { title: 'Show in the text' }, (stats) =>
  stats.showInText(),
);

const chooseGroup = onStats(
  'group',
  { title: 'Show one kind of unit…' },
  (stats, { dialogs }) => {
    const choices = [undefined, ...stats.groups].map((group) => ({
      label: group ?? 'All',
      run: () => stats.showGroup(group),
    }));
    dialogs.show({ kind: 'choice', title: 'Show which units?', choices });
  },
  ({ groups }) => groups.length,
);

export const CONFIG_MENUS: readonly Menu[] = [
  { title: 'Config', session: CONFIG, sections: [FOLD_COMMANDS, [openLevel]] },
  { title: 'Stats', session: STATS, sections: [[chooseGroup, showInText]] },
];
