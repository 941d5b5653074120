export * from '@aerodeck/shared-domain/checkout';
