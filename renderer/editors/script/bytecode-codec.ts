import { decodeText } from '../../../core/binary/text';
import { readProgram, writeProgram } from '../../../core/nerp/bytecode';
import { compile } from '../../../core/nerp/compile';
import { decompile } from '../../../core/nerp/decompile';
import { SourceFile } from '../../../core/nerp/source-map';
import type { TextCodec } from '../text/text-link';

/** Shows an `.npl` as source, and stores what is typed as bytecode whenever it compiles. */
export const BYTECODE: TextCodec = {
  decode: (bytes) => decodeText(new TextEncoder().encode(decompile(readProgram(bytes)))),
  encode({ text }) {
    const { program, errors } = compile(new SourceFile('', text));
    return errors.length === 0 ? writeProgram(program) : undefined;
  },
};
