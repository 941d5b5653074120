export * from '@aerodeck/shared-domain/session';
