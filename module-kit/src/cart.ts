export * from '@aerodeck/shared-domain/cart';
