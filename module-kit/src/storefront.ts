export * from '@aerodeck/shared-domain/storefront';
