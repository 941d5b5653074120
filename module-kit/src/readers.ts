export * from '@aerodeck/shared-domain/readers';
