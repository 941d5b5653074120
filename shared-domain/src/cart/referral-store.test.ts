/** @jest-environment jsdom */
import { afterEach, expect, jest, test } from '@jest/globals';
import { forgetReferral, setReferral, useReferral } from './referral-store';

const day = 24 * 60 * 60 * 1000;

function writeInOtherTab(text) {
  localStorage.setItem('aerodeck.referral', text);
  window.dispatchEvent(new Event('storage'));
}

afterEach(() => {
  jest.useRealTimers();
  writeInOtherTab('{}');
});

test('the partner and the code each last 30 days from their own link', () => {
  jest.useFakeTimers();
  setReferral({ partner: 'one' });
  jest.advanceTimersByTime(20 * day);
  setReferral({ code: 'A' });
  jest.advanceTimersByTime(11 * day);
  window.dispatchEvent(new Event('pageshow'));
  expect(useReferral.getState()).toEqual({ code: 'A' });
});

test('a paid cart leaves what a later link has brought', () => {
  setReferral({ partner: 'two', code: 'A' });
  forgetReferral({ partner: 'one', code: 'A' });
  expect(useReferral.getState()).toEqual({ partner: 'two' });
});

test.each(['null', '7', '{"code":7}', '{"code":{"text":{},"at":9e15}}', '{'])(
  'stored text %p is no code, and does not stop the next one',
  (text) => {
    writeInOtherTab(text);
    expect(useReferral.getState().code).toBeUndefined();
    setReferral({ code: 'A' });
    expect(useReferral.getState().code).toBe('A');
  },
);
