// Lets Node itself import `core/`, as vitest.config.ts asks in CI.
import fs from 'node:fs';
import { registerHooks } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'rolldown/utils';

const CORE = new URL('../../core/', import.meta.url).href;

registerHooks({
  resolve(specifier, context, next) {
    const { parentURL } = context;
    if (!parentURL?.startsWith(CORE) || !specifier.startsWith('.')) return next(specifier, context);
    const file = [`${specifier}.ts`, `${specifier}/index.ts`].find((name) =>
      fs.existsSync(new URL(name, parentURL)),
    );
    return next(file ?? specifier, context);
  },

  load(url, context, next) {
    if (!url.startsWith(CORE) || !url.endsWith('.ts')) return next(url, context);
    const file = fileURLToPath(url);
    const { code, errors } = transformSync(file, fs.readFileSync(file, 'utf8'));
    if (errors.length > 0) throw new AggregateError(errors, `${file} cannot be compiled.`);
    return { format: 'module', source: code, shortCircuit: true };
  },
});
