// Where a level's scripts place objects. See section 1 of docs/formats/bf2-generation.md.
import { mat4 } from 'gl-matrix';
import { IDENTITY, type Matrix, matrixFrom, matrixOfAxes, positionOf } from '../../../geometry/matrix';
import { toRadians, type Vector, vectorOf } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { type Problem, warning } from '../../../problem';
import { numbersIn, pointIn, type Statement } from '../level/scripts';

export interface Placement {
  /** As the script spells it. */
  readonly template: string;
  /** From the object's own axes to the world's. */
  readonly matrix: Matrix;
  /** The line that creates it. */
  readonly file: string;
  readonly line: number;
}

/** The angles are yaw, pitch and roll, in degrees. */
export const poseOf = (position: Vector, [yaw, pitch, roll]: Vector): Matrix =>
  matrixFrom((out) => {
    mat4.fromTranslation(out, position);
    mat4.rotateY(out, out, toRadians(yaw));
    mat4.rotateX(out, out, toRadians(pitch));
    mat4.rotateZ(out, out, toRadians(roll));
  });

/** Takes spaces round the slashes. With a decimal comma, the metres alone would be read. */
function tripleIn(words: readonly string[]): Vector | undefined {
  const [text = ''] = words
    .join(' ')
    .replace(/ ?\/ ?/g, '/')
    .split(' ');
  return text.includes(',') ? undefined : pointIn(text);
}

/** Parses `[a/b/c/0][d/e/f/0][g/h/i/0][x/y/z/1]`. */
function transformationIn(words: readonly string[]): Matrix | undefined {
  const rows = [...words.join('').matchAll(/\[([^\]]*)\]/g)].flatMap(([, row]) => {
    const numbers = row?.includes(',') ? undefined : numbersIn(row, 4);
    return numbers ? [vectorOf(numbers)] : [];
  });
  return rows.length === 4 ? matrixOfAxes(rows.slice(0, 3), itemAt(rows, 3)) : undefined;
}

function unreadableNumbers({ file, line, words }: Statement): Problem {
  const message = `"${words.join(' ')}" cannot be read as numbers, so the object may be in the wrong place.`;
  const remedy = 'Write the numbers with decimal points and slashes, as in 12.5/30/-4.';
  return warning({ code: 'bad-position', file, line, message, remedy });
}

export function placementsIn(statements: readonly Statement[]): { placed: Placement[]; problems: Problem[] } {
  const [placed, problems]: [Placement[], Problem[]] = [[], []];

  function place(statement: Statement, matrixFor: (old: Matrix) => Matrix | undefined): void {
    const last = placed.at(-1);
    const matrix = last && matrixFor(last.matrix);
    if (matrix) placed[placed.length - 1] = { ...last, matrix };
    else if (last) problems.push(unreadableNumbers(statement));
  }

  for (const statement of statements) {
    const { command, words, file, line } = statement;
    if (command === 'object.create') {
      placed.push({ template: words[0] ?? '', matrix: IDENTITY, file, line });
    } else if (command === 'object.absoluteposition') {
      const position = tripleIn(words);
      place(statement, (old) => position && Float64Array.of(...old.subarray(0, 12), ...position, 1));
    } else if (command === 'object.rotation') {
      const angles = tripleIn(words);

      place(statement, (old) => angles && poseOf(positionOf(old), angles));
    } else if (command === 'object.absolutetransformation') {
      place(statement, () => transformationIn(words));
    }
  }
  return { placed, problems };
}
