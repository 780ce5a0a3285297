// Which game, if any, has a file as a 3D model.
import { MODEL_EXTENSIONS, type Models } from '../formats/models';
import { GAMES } from '../games';
import { extensionOf } from '../paths';

export const ALL_MODELS: readonly Models[] = GAMES.flatMap(({ models }) => models ?? []);

export const modelsOf = (name: string): Models | undefined =>
  ALL_MODELS.find(({ extensions }) => extensions.includes(extensionOf(name)));

/** The extensions that a file can be exported with as a model, and imported from. */
export const modelExtensionsOf = (name: string): string[] => (modelsOf(name) ? MODEL_EXTENSIONS : []);
