import type { ReactNode } from 'react';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import catalogueFile from '../../catalogue.json' with { type: 'json' };
import { HostContext, type Host } from '../contract/host';
import type { Catalogue } from '../core/catalogue';
import type { PublicSettings } from '../core/settings';
import { testShop } from './test-shop';

export { testShop };

export const testCatalogue = catalogueFile as Catalogue;

export const testSettings: PublicSettings = {
  shopUrl: 'http://127.0.0.1',
  supportUrl: 'https://support.aerodeck.example',
  legal: {},
  appStoreUrls: {},
  paddle: { environment: 'sandbox', clientToken: 'test_token' },
  trustedOrigins: [],
};

export function createTestHost(overrides: Partial<Host> = {}): Host {
  return {
    apiUrl: testSettings.shopUrl,
    catalogue: testCatalogue,
    settings: testSettings,
    shop: testShop,
    href: (to) => to,
    navigate() {},
    prefetch() {},
    setTitle() {},
    needSession() {},
    notify: () => true,
    renderSlot: (name) => <div data-slot={name} />,
    ...overrides,
  };
}

interface TestHostProps {
  host: Host;
  path?: string;
  pattern?: string;
  children: ReactNode;
}

/** Mounts a page as a host would, so that a module's tests need no shell. */
export function TestHost({ host, path = '/', pattern = '*', children }: TestHostProps): ReactNode {
  return (
    <MemoryRouter initialEntries={[path]}>
      <HostContext value={host}>
        <Routes>
          <Route path={pattern} element={children} />
        </Routes>
      </HostContext>
    </MemoryRouter>
  );
}
