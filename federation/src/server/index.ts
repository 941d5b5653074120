export type { LoadReport } from '../format/report';
export { pageServer, type PageServerOptions } from './page-server';
