// Commands that choose one of several views, and the props of the switcher that shows them.
import type { App } from '../state/app.svelte';
import type { SessionKey } from '../state/editor-handle';
import { type Command, editorCommands, execute } from './command';

export type SwitchCommand<Value> = Command & { readonly value: Value };

/** Each choice has a label for its button, and a title for menus. */
export function switchCommands<Session, const Value extends string | number>(
  key: SessionKey<Session>,
  name: string,
  choices: readonly (readonly [value: Value, label: string, title: string])[],
  choose: (session: Session, value: Value, app: App) => unknown,
  when?: (session: Session) => unknown,
): SwitchCommand<Value>[] {
  return choices.map(([value, shortTitle, title]) => ({
    value,
    ...editorCommands(key)(
      `${name}-${value}`,
      { title, shortTitle },
      (session, app) => choose(session, value, app),
      when,
    ),
  }));
}

/** Creates the commands that show each of an editor's panels in the inspector. */
export function panelCommands<Session, const Panel extends string>(
  key: SessionKey<Session>,
  panels: readonly (readonly [panel: Panel, label: string])[],
  choose: (session: Session, panel: Panel) => unknown,
): SwitchCommand<Panel>[] {
  const choices = panels.map(([panel, label]) => [panel, label, `Show the ${label} panel`] as const);
  return switchCommands(key, 'panel', choices, (session, panel, { workspace }) => {
    workspace?.hiddenPanes.delete('inspector');
    choose(session, panel);
  });
}

export function switcherProps<Value>(app: App, commands: readonly SwitchCommand<Value>[]) {
  return {
    options: commands.map(({ value, shortTitle, title }) => [value, shortTitle ?? title] as const),
    onchange(chosen: unknown): void {
      const command = commands.find(({ value }) => value === chosen);
      if (command) execute(app, command);
    },
  };
}
