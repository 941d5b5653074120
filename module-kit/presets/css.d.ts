import '@aerodeck/shared-ui/css';
