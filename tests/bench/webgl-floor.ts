// What a view costs before it has anything to show.
import type { Browser } from '@playwright/test';
import { median, report } from './measure';

/** Runs in the page. Gives the time until one triangle has been drawn, with the context that the 3D view asks for. */
function drawTriangle(): number {
  const start = performance.now();
  const canvas = Object.assign(document.createElement('canvas'), { width: 700, height: 400 });
  const gl = document.body.appendChild(canvas).getContext('webgl2', { alpha: false, antialias: true });
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, 'void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 1); }'],
    [gl.FRAGMENT_SHADER, 'out lowp vec4 colour; void main() { colour = vec4(1); }'],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  // Reading a pixel waits for the drawing.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}

export async function reportWebglFloor(browser: Browser): Promise<void> {
  const times = [];
  for (let round = 0; round < 3; round++) {
    const page = await browser.newPage();
    times.push(await page.evaluate(drawTriangle));
    await page.close();
  }
  report({ what: 'an empty page starts WebGL and draws a triangle', value: median(times), unit: 'ms' });
}
