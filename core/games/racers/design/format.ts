import type { Format } from '../../../formats/format';
import { textFormat } from '../../../formats/text-format';
import { warning } from '../../../problem';
import { readWhole } from '../../../whole-file';
import { isBuilt } from './last-build';
import { readDesign } from './design-file';
import { isDesignName, isInTrackFolder, NOT_BUILT } from './names';
import { shapeOf } from './checks/checks';
import { inFile } from './checks/problems';

export const designFormat: Format = {
  ...textFormat,
  id: 'track-design',
  title: 'LEGO Racers track design',
  editor: 'track-design',
  detect: isDesignName,
  describe(name, source) {
    const { design } = readDesign(name, readWhole(name, source));
    const { layout } = shapeOf(design);
    return {
      name: design.name,
      theme: design.theme,
      pointCount: design.points.length,
      shortcutCount: design.shortcuts.length,
      ...(layout && { length: Math.round(layout.loop.length) }),
    };
  },
  check(name, source, _progress, site) {
    const { design, problems } = readDesign(name, readWhole(name, source));
    const found = shapeOf(design).findings.map((finding) => ({
      ...inFile(name, finding).problem,
      fix: undefined,
    }));
    const isBehind = site && isInTrackFolder(site.path) && !isBuilt(design, site);
    const message =
      'The track has not been built from this design as it is now, so the game does not have its changes.';
    return [
      ...problems,
      ...found,
      ...(isBehind ? [warning({ code: NOT_BUILT, file: name, message, remedy: 'Build it.' })] : []),
    ];
  },
};
