import { describe, expect, test } from 'vitest';
import { PROPS, THEMES } from '../../../../../core/games/racers/design/look/themes';
import { pointAt } from '../../../../../core/geometry/matrix';
import { flatDistance, ORIGIN } from '../../../../../core/geometry/vector';
import { ModelBuilder } from '../../../../../core/scene/model-builder';

/** Up to 150 scattered props stand on a usual track, but only a few landmarks. */
const MOST_TRIANGLES = { scattered: 75, landmark: 420 };

const themes = Object.values(THEMES);
const scattered = themes.flatMap((theme) => theme.scattered);

test('no two props have the same name', () => {
  expect(themes.flatMap(({ props }) => Object.keys(props))).toEqual([...PROPS.keys()]);
});

test('every scattered prop exists', () => {
  expect(scattered.filter((name) => !PROPS.has(name))).toEqual([]);
});

describe.each([...PROPS])('the prop %s', (name, prop) => {
  const model = new ModelBuilder();
  prop.build(model);
  const corners = model.parts.flatMap(({ geometry: { positions, indices } }) =>
    Array.from(indices, (vertex) => pointAt(positions, vertex)),
  );

  test('has a name in lower case, as they are looked up', () => {
    expect(name).toBe(name.toLowerCase());
  });

  test('has faces, within its budget', () => {
    const most = MOST_TRIANGLES[scattered.includes(name) ? 'scattered' : 'landmark'];
    expect(corners.length).toBeGreaterThan(0);
    expect(corners.length / 3).toBeLessThanOrEqual(most);
  });

  test('lies within its radius', () => {
    expect(Math.max(...corners.map((corner) => flatDistance(corner, ORIGIN)))).toBeLessThanOrEqual(
      prop.radius,
    );
  });
});
