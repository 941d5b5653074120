export * from '../../module-kit/browser/ports';
