export { ApiError } from './api-error';
export { request, type Operation, type RequestOptions } from './request';
