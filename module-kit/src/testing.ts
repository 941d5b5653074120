export * from '@aerodeck/shared-domain/testing';
