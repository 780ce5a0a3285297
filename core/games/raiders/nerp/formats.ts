import type { ByteSource } from '../../../binary/byte-source';
import { NO_FILES } from '../../../files';
import type { Facts, Format } from '../../../formats/format';
import { textFormat } from '../../../formats/text-format';
import { LIMITS } from '../../../limits';
import { extensionOf } from '../../../paths';
import { decodeText } from '../../../text/text';
import { readWhole } from '../../../whole-file';
import { KIND, kindOf, type Program, readProgram } from './bytecode';
import { checkScript } from './check-script';
import { compareBytecode, mergeBytecode } from './compare';
import { decompile } from './decompile';
import { isScenario } from './names';
import { parseScenario } from './run/scenario';
import { loadScript } from './script-files';

function countsOf({ words }: Program): Facts {
  const count = (kind: number): number => words.filter((word) => kindOf(word) === kind).length;
  return { words: words.length, labels: count(KIND.label), jumps: count(KIND.jump) };
}

function scriptFormat(id: string, title: string): Format {
  return {
    ...textFormat,
    id,
    title,
    editor: 'script',
    largest: LIMITS.textBytes,
    detect: (name) => extensionOf(name) === id,
    describe(name, source, { files, path } = { files: NO_FILES, path: name }) {
      const { program, errors } = loadScript(files, path, readWhole(name, source, LIMITS.textBytes));
      return errors.length > 0 ? {} : countsOf(program);
    },
    check(name, source, _progress, site) {
      const { files = NO_FILES, path = name, isOneOfMany = false } = site ?? {};
      const problems = checkScript(files, path, readWhole(name, source, LIMITS.textBytes), isOneOfMany);
      return problems.map((problem) => (problem.file === path ? { ...problem, file: name } : problem));
    },
  };
}

const readScenario = (name: string, source: ByteSource) =>
  parseScenario(name, decodeText(readWhole(name, source, LIMITS.textBytes)).text);

const scenario: Format = {
  ...textFormat,
  id: 'scenario',
  title: 'Scenario for a NERP script',
  editor: 'scenario',
  largest: LIMITS.textBytes,
  detect: isScenario,
  describe(name, source) {
    const { events, expectations } = readScenario(name, source);
    return { events: events.length, expectations: expectations.length };
  },
  check(name, source) {
    readScenario(name, source);
    return [];
  },
};

const sourceFormat = (id: string, title: string): Format => ({
  ...scriptFormat(id, title),
  isCompiled: true,
  compileError: (path, bytes, files) => loadScript(files, path, bytes).errors[0],
});

export const NERP_FORMATS: readonly Format[] = [
  sourceFormat('nrn', 'NERP script source'),
  sourceFormat('nrm', 'NERP script, preprocessed'),
  {
    ...scriptFormat('npl', 'NERP script bytecode'),
    contents: (_path, bytes) => ({ text: decompile(readProgram(bytes)) }),
    editable: undefined,
    compare: compareBytecode,
    merge: mergeBytecode,
  },
  scenario,
];
