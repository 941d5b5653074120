export { defineHost, defineRemote, type HostFrame, type ModuleConfig } from './config';
