export * from '@aerodeck/shared-domain/prerender';
