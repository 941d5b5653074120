export * from '../../module-kit/browser/shop-client';
