export * from '@aerodeck/shared-ui';
