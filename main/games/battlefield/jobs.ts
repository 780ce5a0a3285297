// The work on a level that needs files outside the open source.
import { recordFiles } from '../../../core/file-snapshot';
import type { MapName } from '../../../core/games/battlefield/level/settings';
import { changedPlaces } from '../../../core/games/battlefield/objects/changed-objects';
import type { FromMod } from '../../../core/games/battlefield/requests';
import { isInside, joinPath, relativeTo } from '../../../core/paths';
import type { Reader } from '../../disk/reading';
import { type Edited, editedFiles } from '../../operations/edited-files';
import type { FormatTools } from '../../operations/tools';
import { exportSite, loadSite, titleOf } from './site';

interface LevelInSource {
  readonly edited: Edited;
  readonly path: string;
  readonly game?: string;
}

/** Its objects and problems name files by their paths in the source, or else on disk. */
function siteIn(reader: Reader, { edited, path, game }: LevelInSource) {
  const { files: all, disk, top } = editedFiles(reader, edited);
  const { files, snapshot } = recordFiles(all);
  const site = loadSite(reader, { disk, files, path: joinPath(top, path), game });
  const renamed = <T extends { file: string }>(item: T): T => ({
    ...item,
    file: isInside(item.file, top) ? relativeTo(top, item.file) : disk.addressOf(item.file),
  });
  const { placed, solids, problems } = site.objects;
  const mod = site.level.mounts.mod?.folder;
  return {
    ...site,
    objects: { placed: placed.map(renamed), solids, problems: problems.map(renamed) },
    mod: mod && disk.addressOf(mod),
    read: [...snapshot.contents.keys()].flatMap((each) => (isInside(each, top) ? relativeTo(top, each) : [])),
  };
}

export const JOBS = {
  levelObjects(request: LevelInSource, { reader }: FormatTools): FromMod {
    const { level, ...fromMod } = siteIn(reader, request);
    return { ...fromMod, title: titleOf(level) };
  },
  changedObjects(request: LevelInSource & { original: Edited }, { reader }: FormatTools) {
    const { objects, settings } = siteIn(reader, request);
    return changedPlaces(siteIn(reader, { ...request, edited: request.original }).objects, objects, settings);
  },
  async exportLevel(request: LevelInSource & { map: MapName; to: string }, tools: FormatTools) {
    const { summary, notes } = await exportSite(
      siteIn(tools.reader, request),
      request.map,
      request.to,
      tools,
    );
    return { summary, notes };
  },
};
