export { default } from '@aerodeck/module-kit/eslint';
