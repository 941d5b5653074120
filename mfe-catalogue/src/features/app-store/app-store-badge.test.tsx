/** @jest-environment jsdom */
import { createTestHost, TestHost, testSettings } from '@aerodeck/module-kit/testing';
import { expect, test } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { AppStoreBadge } from './app-store-badge';

test('a badge opens the store page of the settings, or else of the catalogue, in a new tab', () => {
  const settings = { ...testSettings, appStoreUrls: { A322: 'https://store.example/a322' } };
  const { container } = render(
    <TestHost host={createTestHost({ settings })}>
      <AppStoreBadge aircraftType="A320" />
      <AppStoreBadge aircraftType="B738" />
      <AppStoreBadge aircraftType="A380" />
    </TestHost>,
  );
  expect(screen.getAllByRole('link').map(({ href, target }) => [href, target])).toEqual([
    ['https://store.example/a322', '_blank'],
    ['https://app-store.aerodeck.example/fms-trainer-b738', '_blank'],
  ]);
  expect(container.lastChild.textContent).toBe('Unknown aircraft type');
});
