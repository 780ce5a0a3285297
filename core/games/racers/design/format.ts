import type { Format } from '../../../formats/format';
import { textFormat } from '../../../formats/text-format';
import { readWhole } from '../../../whole-file';
import { readDesign } from './design-file';
import { isDesignName } from './names';
import { shapeOf } from './road/checks';
import { inFile } from './road/problems';

export const designFormat: Format = {
  ...textFormat,
  id: 'track-design',
  title: 'LEGO Racers track design',
  editor: 'track-design',
  isText: true,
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
  check(name, source) {
    const { design, problems } = readDesign(name, readWhole(name, source));
    return [
      ...problems,
      ...shapeOf(design).findings.map((finding) => ({ ...inFile(name, finding).problem, fix: undefined })),
    ];
  },
};
