export { defineHost, defineRemote, type HostFrame, type ModuleConfig } from './config';
export { defineModule, type ModuleDefinition } from './define-module';
