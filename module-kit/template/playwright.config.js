export { default } from '@aerodeck/module-kit/playwright';
