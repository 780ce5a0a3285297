import { extensionOf } from '../../../paths';

export const isReplayName = (path: string): boolean => extensionOf(path) === 'roa';
