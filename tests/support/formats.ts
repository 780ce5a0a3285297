// The tables that the product loads on demand, loaded once for tests that use them directly.
import * as compare from '../../core/registry/compare';
import { loadConvert } from '../../core/registry/conversions';
import { loadFormats } from '../../core/registry/formats';
import * as merge from '../../core/registry/merge';

export const formats = await loadFormats();
export const convert = await loadConvert();

export const formatOf = formats.of.bind(formats);
export const checkFile = formats.check.bind(formats);
export const compareFile = compare.compareFile.bind(undefined, formats);
export const mergeFiles = merge.mergeFiles.bind(undefined, formats);
