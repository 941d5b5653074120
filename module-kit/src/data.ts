export * from '@aerodeck/shared-ui/data';
