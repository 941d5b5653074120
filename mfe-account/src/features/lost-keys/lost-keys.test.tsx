/** @jest-environment jsdom */
import { createTestHost, TestHost } from '@aerodeck/module-kit/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import My from '../../pages/my';

afterEach(cleanup);

function ask(value, status = 200, body = { received: true }) {
  globalThis.fetch = jest.fn(async () => ({ ok: status === 200, status, json: async () => body }));
  render(
    <TestHost host={createTestHost()} path="/my/keys" pattern="/my/*">
      <My />
    </TestHost>,
  );
  fireEvent.change(screen.getByLabelText('E-mail address'), { target: { value } });
  const button = screen.getByRole('button', { name: 'Send my keys' });
  fireEvent.click(button);
  fireEvent.click(button);
}

test('a guest asks once, even with a double click, and learns nothing about the address', async () => {
  ask(' Ann@Example.com ');
  expect((await screen.findByRole('status')).textContent).toContain(
    'If ann@example.com has any keys',
  );
  expect(fetch.mock.calls.map(([, { body }]) => body)).toEqual(['{"email":"ann@example.com"}']);
});

test('what is no address is not sent', () => {
  ask('ann');
  expect(screen.getByRole('alert').textContent).toContain('address');
  expect(fetch).not.toHaveBeenCalled();
});

test('a refusal is shown, and the address stays in its field', async () => {
  ask('ann@example.com', 429, { detail: 'Please wait a minute.' });
  expect((await screen.findByRole('alert')).textContent).toContain('Please wait a minute.');
  expect(screen.getByLabelText('E-mail address').value).toBe('ann@example.com');
});
