// Finds all that a design names: its theme, another track's textures, and its scenery.
import { findIn, type Folder } from '../../../../files';
import { distinct } from '../../../../lists';
import { extensionOf } from '../../../../paths';
import { type Problem, refuse, valueOrProblems } from '../../../../problem';
import type { Part } from '../../../../scene/scene';
import { nearest } from '../../../../closest-name';
import type { Design } from '../design';
import { borrowModel, findTrackLook, type TrackLook, withBorrowed } from './borrowed';
import { type Look, lookOf } from './look';
import { partsOfProp } from './scenery';
import { PROPS, THEMES } from './themes';

/** Where a design's names are looked up. */
export interface DesignSite {
  /** The design's file, as problems name it. */
  readonly file: string;
  /** The track's own folder, which has its imported models. It need not exist yet. */
  readonly own: Folder;
  /** The folder that has the game's tracks. */
  readonly tracks: Folder;
}

export interface Assets {
  readonly look: Look;
  readonly lender?: TrackLook;
  /** By the names that the design uses. */
  readonly models: ReadonlyMap<string, readonly Part[]>;
  /** What cannot be had is left out, so that the rest can be shown. A build refuses it. */
  readonly problems: readonly Problem[];
}

function loadModel(site: DesignSite, model: string, look: Look): readonly Part[] {
  const prop = PROPS.get(model.toLowerCase());
  if (prop) return partsOfProp(prop, look);
  for (const { files, path: folder } of extensionOf(model) === 'gdb' ? [site.own, site.tracks] : []) {
    const path = findIn(files, folder, model);
    if (path !== undefined) return borrowModel(files, path, site.file);
  }
  const guess = nearest(model, PROPS.keys());
  refuse({
    code: 'bad-scenery',
    file: site.file,
    message: `There is no scenery called "${model}".`,
    remedy:
      guess === undefined
        ? "Name one of Brickyard's own, a GDB in the track's folder, or one in the game, such as RACEC0R0/TOWER.GDB."
        : `Did you mean "${guess}"?`,
  });
}

export function loadAssets(
  site: DesignSite,
  {
    theme,
    textures,
    scenery,
  }: Pick<Design, 'theme' | 'textures'> & { scenery: readonly { model: string }[] },
): Assets {
  const problems: Problem[] = [];
  function attempt<T>(work: () => T): T | undefined {
    const result = valueOrProblems(work);
    problems.push(...result.problems);
    return result.value;
  }
  const own = lookOf(THEMES[theme]);
  const lender = textures && attempt(() => findTrackLook(site.tracks, textures, site.file));
  const look = (lender && attempt(() => withBorrowed(own, lender, textures, site.file))) ?? own;
  const models = distinct(scenery.map(({ model }) => model)).map(
    (model) => [model, attempt(() => loadModel(site, model, look)) ?? []] as const,
  );
  return { look, lender, models: new Map(models), problems };
}
