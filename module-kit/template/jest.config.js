export { default } from '@aerodeck/module-kit/jest';
