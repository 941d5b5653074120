export type * from './names';
export type * from './operations';
