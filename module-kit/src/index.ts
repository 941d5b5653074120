export * from '@aerodeck/shared-domain/contract';
