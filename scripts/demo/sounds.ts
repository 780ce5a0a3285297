import { encodeLatin1 } from '../../core/binary/latin1';
import { DEFAULT_EFFECT_RATE, writeAlp } from '../../core/games/racers/sound/alp';
import { type DemoFiles, noise } from './files';

const wave = (hertz: number, time: number): number => Math.sin(2 * Math.PI * hertz * time);

function effect(seconds: number, levelAt: (time: number) => number): Uint8Array {
  const length = Math.round(seconds * DEFAULT_EFFECT_RATE);
  const samples = Int16Array.from({ length }, (_, at) => 18_000 * levelAt(at / DEFAULT_EFFECT_RATE));
  return writeAlp('DEMO.PCM', { sampleRate: DEFAULT_EFFECT_RATE, channels: 1, samples });
}

export function soundFiles(): DemoFiles {
  const sounds = {
    'COUNT.PCM': effect(2.4, (time) => wave(time < 1.8 ? 440 : 880, time) * Math.exp(-7 * (time % 0.6))),
    'HORN.PCM': effect(
      0.7,
      (time) => 0.6 * (wave(330, time) + wave(415, time)) * Math.sqrt(Math.abs(wave(1 / 0.7, time))),
    ),
    'CLATTER.PCM': effect(
      0.9,
      (time) => (2 * noise(time * 9973, 1) - 1) * Math.exp(-30 * (time % 0.13) - 2 * time),
    ),
  };
  const names = Object.keys(sounds).map((name) => name.toLowerCase());
  return { ...sounds, 'SOUNDS.SBK': encodeLatin1(['', names.length, ...names, ''].join('\r\n')) };
}
