export * from '@aerodeck/shared-domain';
