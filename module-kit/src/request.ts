export * from '@aerodeck/shared-domain/request';
