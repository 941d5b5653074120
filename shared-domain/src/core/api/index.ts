export type * from './attention';
export type * from './licences';
export type * from './orders';
export type * from './problem';
export type * from './subscriptions';
