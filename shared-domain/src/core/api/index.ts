export type * from './licences';
export type * from './orders';
export type * from './problem';
