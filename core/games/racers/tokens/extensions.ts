// This is separate from the keyword table, so that identifying a file does not load that table.
import { extensionOf } from '../../../paths';

export const TOKEN_EXTENSIONS = `adb bdb bvb ccb cdb ceb cmb cpb crb ddb emb evb fdb gcb gdb ghb hzb idb leb
  lsb mab mdb mib msb pcb pwb rab rcb rrb sdb skb spb tdb tgb tib tmb trb wdb`.split(/\s+/);

export const isTokenName = (path: string): boolean => TOKEN_EXTENSIONS.includes(extensionOf(path));
