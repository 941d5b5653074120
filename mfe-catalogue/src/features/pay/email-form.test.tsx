/** @jest-environment jsdom */
import { afterEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { EmailForm } from './email-form';

afterEach(cleanup);

function submit(typed: string | undefined, props = {}) {
  const onSubmit = jest.fn();
  render(
    <EmailForm suggested="" fixed={false} focus busy={false} onSubmit={onSubmit} {...props} />,
  );
  if (typed) fireEvent.change(screen.getByRole('textbox'), { target: { value: typed } });
  fireEvent.click(screen.getByRole('button'));
  return onSubmit.mock.calls.flat();
}

test.each([' Anke@Flugschule-Müller.example', 'anke@xn--flugschule-mller-uzb.example'])(
  '%j is handed on as people write it',
  (typed) => expect(submit(typed)).toEqual(['anke@flugschule-müller.example']),
);

test.each([undefined, 'a..b@example.com', '.a@example.com', 'typo@gmail'])(
  '%j is refused',
  (typed) => {
    expect(submit(typed)).toEqual([]);
    expect(screen.getByRole('alert').textContent).toBe(
      'Enter an address such as name@example.com.',
    );
  },
);

test('an owner’s stored address is taken, whatever the rule says of it', () => {
  const suggested = 'a..b@example.com';
  expect(submit(undefined, { suggested, fixed: true })).toEqual([suggested]);
});
