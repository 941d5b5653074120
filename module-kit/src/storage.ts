export * from '@aerodeck/shared-domain/storage';
