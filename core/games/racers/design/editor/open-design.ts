// A design as the designer has it open, with what it names in the game.
import { memoizeByFiles } from '../../../../file-snapshot';
import type { Files } from '../../../../files';
import { Loader } from '../../../../formats/loader';
import { MODEL_EXTENSIONS } from '../../../../formats/models';
import { distinct } from '../../../../lists';
import { memoize } from '../../../../memoize';
import { extensionOf, parentOf } from '../../../../paths';
import type { Problem } from '../../../../problem';
import { isBuilt } from '../last-build';
import type { Design } from '../design';
import { readDesign } from '../design-file';
import { type Assets, loadAssets } from '../look/assets';
import { shapeOf } from '../checks/checks';
import { type DesignProblem, inFile } from '../checks/problems';

export interface OpenDesign {
  readonly file: string;
  /** Undefined if the file is no design. The problems then say why. */
  readonly content?: { readonly design: Design; readonly assets: Assets };
  /** The track in its folder was built from the design as it is now. */
  readonly isBuilt: boolean;
  readonly problems: readonly Problem[];
}

/** The designer and its checks share the roads of a design. */
export const fullShapeOf = memoize((design: Design) => shapeOf(design));

/** Gives a function that opens a design. Textures and models are loaded again only when the design names others. */
export function designOpener(file: string, tracks: string): (files: Files) => OpenDesign {
  let last: { key: string; load: (files: Files) => Assets } | undefined;
  return (files) => {
    const loader = new Loader(files);
    const design = loader.at(file, readDesign)?.value.design;
    if (!design) return { file, isBuilt: false, problems: loader.problems };
    // A glTF beside a design is converted by the build, and is seen from then on.
    const models = distinct(design.scenery.map(({ model }) => model)).filter(
      (model) => !MODEL_EXTENSIONS.includes(extensionOf(model)),
    );
    const wanted = {
      theme: design.theme,
      textures: design.textures,
      scenery: models.map((model) => ({ model })),
    };
    const key = JSON.stringify(wanted);
    const load = (all: Files): Assets =>
      loadAssets(
        { file, own: { files: all, path: parentOf(file) }, tracks: { files: all, path: tracks } },
        wanted,
      );
    if (last?.key !== key) last = { key, load: memoizeByFiles(load) };
    const assets = last.load(files);
    return {
      file,
      content: { design, assets },
      isBuilt: isBuilt(design, { files, path: file }),
      problems: [...loader.problems, ...assets.problems],
    };
  };
}

export function problemsOfDesign({ file, content, problems }: OpenDesign): DesignProblem[] {
  const findings = content ? fullShapeOf(content.design).findings : [];
  return [...problems.map((problem) => ({ problem })), ...findings.map((finding) => inFile(file, finding))];
}
