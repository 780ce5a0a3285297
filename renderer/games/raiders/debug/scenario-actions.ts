// Undoable changes to a debugger's scenario.
import {
  EMPTY_SCENARIO,
  parseScenario,
  withoutEventsAfter,
  withScript,
  withScriptReplaced,
} from '../../../../core/games/raiders/nerp/run/scenario';
import { scriptNameOf, scriptOf } from '../../../../core/games/raiders/nerp/run/scenario-script';
import { LIMITS } from '../../../../core/limits';
import { nameOf, parentOf } from '../../../../core/paths';
import { ignoreRefusal } from '../../../../core/problem';
import { decodeText } from '../../../../core/text/text';
import { offerUndo } from '../../../commands/edit';
import type { StoredMemo } from '../../../editors/memo.svelte';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import type { Memo } from './memo';
import type { DebugSession } from './session.svelte';

export class ScenarioActions {
  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly session: DebugSession,
    private readonly memo: StoredMemo<Memo>,
    /** The script's path. */
    private readonly path: string,
  ) {}

  /** What the scenario's `script` line says, if that is not this script. */
  get otherScript(): string | undefined {
    const scenario = this.session.scenario.value;
    if (scenario?.script === undefined) return undefined;
    const named = ignoreRefusal(() => scriptOf(this.workspace.names, this.path, scenario));
    return named === this.path ? undefined : scenario.script;
  }

  clear(): Promise<void> {
    return this.#replace(`Clear the scenario of ${nameOf(this.path)}`, EMPTY_SCENARIO);
  }

  useThisScript(): Promise<void> {
    const name = nameOf(this.path);
    const scenario = withScriptReplaced(this.session.memo.scenario, name);
    return this.#replace(`Use the scenario for ${name}`, scenario);
  }

  useSolution(scenario: string): Promise<void> {
    const label = `Load the solver's play as the scenario of ${nameOf(this.path)}`;
    // With no scenario of the user's own replaced, there is nothing to offer back.
    const remark =
      this.session.memo.scenario === EMPTY_SCENARIO ? '' : "Replace the scenario with the solver's play";
    return this.#replace(label, scenario, remark);
  }

  dropInputsAfter(tick: number): Promise<void> {
    const scenario = withoutEventsAfter(this.session.memo.scenario, tick);
    return this.#replace(`Remove the inputs after tick ${tick} from the scenario`, scenario);
  }

  /** A scenario file can imply its script by name and folder, so the loaded text is made to name that script. */
  async load(file: string): Promise<void> {
    const own = nameOf(this.path);
    const label = `Load ${nameOf(file)} as the scenario of ${own}`;
    const bytes = await this.app.client.call('read', { path: file, offset: 0, length: LIMITS.textBytes });
    const { text } = decodeText(bytes);
    // Only a scenario that is for this script is loaded from another folder.
    if (parentOf(file) !== parentOf(this.path)) return this.#replace(label, withScriptReplaced(text, own));

    const scenario = ignoreRefusal(() => parseScenario(file, text));
    const name = scenario ? ignoreRefusal(() => scriptNameOf(this.workspace.names, file, scenario)) : own;
    if (name !== undefined) return this.#replace(label, name === own ? text : withScript(text, name));
    const remark = `Load ${nameOf(file)}. It names no script, so nerp test refuses it until you save it again.`;
    return this.#replace(label, text, remark);
  }

  /** `remark` is an imperative, as `label` is. It is shown in the past tense. */
  async #replace(label: string, scenario: string, remark = label): Promise<void> {
    const { app, session } = this;
    if (scenario === session.memo.scenario) return;
    this.memo.step(label, () => session.remember({ scenario }));
    await app.waitForEdits();
    if (remark !== '' && this.workspace.source.undo === label) offerUndo(app, remark);
  }
}
