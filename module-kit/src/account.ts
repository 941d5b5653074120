export * from '@aerodeck/shared-domain/account';
