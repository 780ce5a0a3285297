export const NOT_BUILT = 'The track was not built';
