export type { PaddleCall } from './paddle/api/paddle-api';
export type { PaddleObserver } from './paddle/paddle';
export { startSandbox, type Sandbox, type SandboxOptions } from './start-sandbox';
