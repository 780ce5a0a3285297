import type { Material } from './scene';

function describeAlpha({ blend, opacity, alphaTest, texture }: Material): string {
  if (opacity !== undefined) return `${Math.round(opacity / 2.55)}% opaque`;
  if (blend?.[1] === 'one') return 'added, like light';
  if (blend) return blend[1] === 'inverse source alpha' ? 'blended' : `blended: ${blend.join(', ')}`;
  if (texture?.isCutOut) return 'cut out by a colour key';
  return alphaTest ? 'cut out by alpha' : 'none';
}

/** What a material does, in words. */
export function describeMaterial(material: Material): { label: string; value: string }[] {
  const { name, texture, usesVertexColours, isMissing, side, isFlat, isNearest, isClamped } = material;
  const colour = texture
    ? usesVertexColours
      ? 'texture × vertex colours'
      : 'texture alone'
    : 'vertex colours';
  const also = [
    side === 'back' && 'back faces only',
    isFlat && 'flat',
    isNearest && 'sharp pixels',
    isClamped && 'no repeat',
  ];
  const facts: Record<string, string> = isMissing
    ? { Name: name, Status: 'It or its texture was not found, so it is grey.' }
    : {
        Name: name,
        Colour: colour,
        Alpha: describeAlpha(material),
        Also: also.filter(Boolean).join(', '),
      };
  return Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : []));
}
