import type { ModelReader } from '../../../formats/models';
import { manifestIn } from '../track/folders';
import { modelsUsing } from './picture-users';
import { openModel } from './scenes/open';

export const modelReader: ModelReader = { fileOfFolder: manifestIn, openModel, modelsUsing };
