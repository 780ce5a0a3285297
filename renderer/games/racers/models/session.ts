import { modelReader } from '../../../../core/games/racers/models/reader';
import { ModelSession } from '../../../scene3d/model-session.svelte';
import type { App } from '../../../state/app.svelte';
import { persistentState } from '../../../state/persistent-state.svelte';
import type { Workspace } from '../../../state/workspace.svelte';

export const modelSessionOf = (app: App, workspace: Workspace, path: string): ModelSession =>
  persistentState(workspace, ModelSession, path, () => new ModelSession(app, workspace, path, modelReader));
