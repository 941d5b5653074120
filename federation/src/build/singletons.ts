/** What the host alone provides. A remote that imports one of these gets the host's. */
export const singletons = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-router-dom',
  'zustand',
  '@aerodeck/shared-domain',
  '@aerodeck/shared-domain/cart',
  '@aerodeck/shared-domain/contract',
  '@aerodeck/shared-domain/session',
];

/** Matches a file that a remote would bundle only by going round the list above. */
export const singletonFile = /[\\/]node_modules[\\/](react|react-dom|react-router(-dom)?)[\\/]/;

/**
 * The kit's entries that stand for singletons. Passing them on at run time would cost bytes, and
 * hide from the build which exports a module uses.
 */
export const kitEntries: Record<string, string> = {
  '@aerodeck/module-kit': '@aerodeck/shared-domain/contract',
  '@aerodeck/module-kit/cart': '@aerodeck/shared-domain/cart',
  '@aerodeck/module-kit/domain': '@aerodeck/shared-domain',
  '@aerodeck/module-kit/session': '@aerodeck/shared-domain/session',
};

/** A module's source and the kit's, which a project outside this repository has in node_modules. */
export const isOurs = (file: string): boolean =>
  !/[\\/]node_modules[\\/](?!@aerodeck[\\/])(?!.*node_modules[\\/]@aerodeck[\\/])/.test(file);
