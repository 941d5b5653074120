export { ConfirmDialog } from './confirm-dialog';
export { DownloadButton } from './download-button';
export { Failure } from './failure';
export { Loaded } from './loaded';
export { sessionCache } from './session-cache';
export { UnseenFailures } from './unseen-failures';
export { useChange } from './use-change';
export { isUnauthorised, useRequest, type SignedRequest } from './use-request';
export { useUnseenFailure } from './use-unseen-failure';
