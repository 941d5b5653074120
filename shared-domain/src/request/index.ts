export { ApiError } from './api-error';
export type { OptionsArgument, OptionsOf, RequestOptions } from './options';
export { request, type Operation } from './request';
