export * from '@aerodeck/shared-domain/codes';
