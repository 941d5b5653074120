export type * from './attention';
export type * from './licences';
export type * from './orders';
export type * from './problem';
export type * from './seats';
export type * from './subscriptions';
export type * from './transfers';
