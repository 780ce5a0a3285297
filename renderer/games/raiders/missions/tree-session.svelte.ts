// The mission tree's state: its config, what is selected, and the edits that can be made.
import { type Files, readForParsing } from '../../../../core/files';
import type { FilesEdit } from '../../../../core/formats/loader';
import { type ConfigFile, readConfig } from '../../../../core/games/raiders/config';
import { replaceSpan } from '../../../../core/games/raiders/config-edits';
import { type LevelEntry, RaidersGame } from '../../../../core/games/raiders/game';
import { type MenuFinding, menuFindings } from '../../../../core/games/raiders/menu/menu-checks';
import {
  addLink,
  configEdit,
  moveIcon,
  moveToScreen,
  removeLink,
  setAlwaysOpen,
  takeOffMenu,
  takePlaceOf,
  withConfigText,
} from '../../../../core/games/raiders/menu/menu-edits';
import {
  type IconPosition,
  levelsOffMenu,
  type Link,
  type Menu,
  menuOf,
  nameIn,
  type Screen,
  screenOf,
  SCREENS,
} from '../../../../core/games/raiders/menu/menu-tree';
import { loadMission, type Mission, pathsOf } from '../../../../core/games/raiders/mission/mission';
import { LAYERS } from '../../../../core/games/raiders/terrain/grid';
import { ignoreRefusal, type Problem, refuse } from '../../../../core/problem';
import { LiveModel } from '../../../editors/live-model.svelte';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';

interface Loaded {
  readonly files: Files;
  readonly menu: Menu;
  readonly findings: readonly MenuFinding[];
  readonly game?: RaidersGame;
  /** That of the selected level. */
  readonly mission?: Mission;
}

const NO_MENU = menuOf({ path: '', text: '', properties: [] });

export class TreeSession {
  readonly model: LiveModel<Loaded, never>;
  selectedName = $state<string>();
  /** A link of the selected level, as it is written. */
  selectedReference = $state<string>();
  #screen = $state<Screen>('missions');

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly path: string,
  ) {
    this.model = new LiveModel(
      app,
      workspace,
      (files) => this.#load(files),
      () => [],
    );
  }

  get menu(): Menu {
    return this.model.value?.menu ?? NO_MENU;
  }

  get findings(): readonly MenuFinding[] {
    return this.model.value?.findings ?? [];
  }

  get selected() {
    return this.menu.named(this.selectedName ?? '');
  }

  /** Undefined if the selected level is on neither screen. */
  get selectedScreen(): Screen | undefined {
    return screenOf(this.menu, this.selectedName ?? '');
  }

  /** The picture follows the selected level from one screen to the other. */
  get screen(): Screen {
    return this.selectedScreen ?? this.#screen;
  }

  /** The levels on the screen, but for the selected one. */
  get others(): LevelEntry[] {
    return this.menu[this.screen].shown.map(({ level }) => level).filter((level) => level !== this.selected);
  }

  get links(): Link[] {
    return this.menu[this.screen].links.filter(({ from }) => from === this.selected);
  }

  /** The levels that the selected one could be linked to. */
  get unlinked(): LevelEntry[] {
    const { links } = this;
    return [...this.others, ...levelsOffMenu(this.menu)].filter(
      (other) => !links.some(({ to }) => to?.level === other),
    );
  }

  get mission(): Mission | undefined {
    const mission = this.model.value?.mission;
    return mission?.name === this.selectedName ? mission : undefined;
  }

  isSelected({ from, reference }: Link): boolean {
    return from.name === this.selectedName && reference === this.selectedReference;
  }

  showScreen(screen: Screen): void {
    if (screenOf(this.menu, this.selectedName ?? '')) this.select(undefined);
    this.#screen = screen;
  }

  select(name: string | undefined, reference?: string): void {
    const isOther = name !== this.selectedName;
    [this.#screen, this.selectedName, this.selectedReference] = [this.screen, name, reference];
    if (isOther && name !== undefined)
      void this.app.attempt('The level could not be read', () => this.model.refresh());
  }

  commit(edit: () => FilesEdit, gesture?: string): void {
    void this.app.attempt('That could not be changed', () => this.model.commit(edit(), gesture));
  }

  move(name: string, to: IconPosition, gesture?: string): void {
    this.#edit(`Move ${name}`, (config) => moveIcon(config, name, to), gesture);
  }

  link(from: string, to: string): void {
    this.#edit(`Link ${from} to ${to}`, (config) => addLink(config, from, to));
  }

  unlink(from: string, reference: string): void {
    this.#edit(`Remove the link from ${from} to ${nameIn(reference)}`, (config) =>
      removeLink(config, from, reference),
    );
    this.selectedReference = undefined;
  }

  setOpen(name: string, isOpen: boolean): void {
    this.#edit(`${isOpen ? 'Open' : 'Lock'} ${name} at the start`, (config) =>
      setAlwaysOpen(config, name, isOpen),
    );
  }

  moveTo(name: string, screen: Screen): void {
    this.#edit(`Put ${name} on the ${SCREENS[screen].title}`, (config) => moveToScreen(config, name, screen));
  }

  replace(name: string, other: string): void {
    this.#edit(`Put ${name} in the place of ${other}`, (config) => takePlaceOf(config, name, other));
  }

  takeOff(name: string): void {
    this.#screen = this.screen;
    this.#edit(`Take ${name} off the menu`, (config) => takeOffMenu(config, name));
  }

  fix({ fix }: Problem): void {
    if (fix && 'insert' in fix)
      this.#edit(fix.label, (config) =>
        withConfigText(config, replaceSpan(config.text, fix.from, fix.to, fix.insert)),
      );
  }

  open(name: string): void {
    void this.app.attempt('The level could not be opened', () => {
      const [game, level] = [this.model.value?.game, this.menu.named(name)];
      const path = game && level && pathsOf(game, level).get(LAYERS.surface.key);
      if (path !== undefined) {
        this.workspace.openFile(path);
        return;
      }
      const message = `The ${LAYERS.surface.title} of ${name} is not here.`;
      refuse({
        code: 'level-file-missing',
        file: this.path,
        message,
        remedy: 'Open the folder of a game that has its files.',
      });
    });
  }

  #edit(label: string, change: (config: ConfigFile) => ConfigFile, gesture?: string): void {
    void this.app.attempt('The menu was not changed', async () => {
      const [files, { config }] = [this.model.value?.files, this.menu];
      const changed = change(config);
      if (files && changed.text !== config.text)
        await this.model.commit(configEdit(files, label, changed), gesture);
    });
  }

  #load(files: Files): Loaded {
    const { path, workspace } = this;
    const config = readConfig(path, readForParsing(files, path) ?? new Uint8Array());
    const game = RaidersGame.around(
      files,
      path,
      (each) => each === path || workspace.marks.changes.has(each),
    );
    const menu = menuOf(config);
    const level = menu.named(this.selectedName ?? '');
    // A level whose files cannot be read costs only its own form.
    const mission = game && level && ignoreRefusal(() => loadMission(game, level));
    return { files, menu, findings: menuFindings(config), game, mission };
  }
}
