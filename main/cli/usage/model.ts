import { InvalidArgumentError, Option } from 'commander';
import type { RenderOptions } from '../model';
import { command, type Flags, jsonCommand, run, wholeNumber } from './program';

const MAX_SIDE = 4096;

export const DRIVER = ['--driver <CODE>', 'the driver of a DDB, by code or name (the first)'] as const;
export const MIRROR = ['--mirror', 'a model or track as in the mirrored race'] as const;

function parseSize(text: string): [number, number] {
  const [, width = 0, height = 0] = /^(\d+)\s*[x×*,]\s*(\d+)$/i.exec(text.trim())?.map(Number) ?? [];
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE) return [width, height];
  throw new InvalidArgumentError(`Give a width and a height up to ${MAX_SIDE}, as in 1280x720.`);
}

export function addModelCommands(): void {
  const models = command('model', 'Draw 3D models', 'model render LEGO.JAM/GAMEDATA/RACEC0R0 -o track.png');

  jsonCommand(
    'render <FILE>',
    "Draw a model, a scene, a driver's car or a track's folder",
    'model render DRIVERS.DDB --driver KK -o car.png',
    models,
  )
    .requiredOption('-o, --output <OUT>', 'the PNG file to write')
    .option('--size <WxH>', 'in pixels (640x480)', parseSize)
    .addOption(
      new Option('--view <VIEW>', "where to look from (the scene's camera, or else a corner)").choices([
        'corner',
        'top',
        'front',
        'side',
      ]),
    )
    .option('--time <MS>', 'the moment of its animations (0)', wholeNumber(2 ** 31))
    .option(...DRIVER)
    .option(...MIRROR)
    .action((file: string, flags: Flags & Pick<RenderOptions, 'output'>) =>
      run(flags, async (tools) => (await import('../model')).renderModel(file, { ...tools, ...flags })),
    );
}
