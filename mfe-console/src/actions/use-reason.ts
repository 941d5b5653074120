import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';

/** Outside React, because signing in again takes every page of the console off the screen. */
let kept: { dialog: string; reason: string } | undefined;

/** The reason being typed, and a way to keep it until the same dialog is next opened. */
export function useReason(
  title: string,
): [reason: string, set: (reason: string) => void, keep: () => void] {
  const dialog = `${useLocation().pathname} ${title}`;
  const [reason, setReason] = useState(kept?.dialog === dialog ? kept.reason : '');
  useEffect(() => {
    kept = undefined;
  }, []);
  return [reason, setReason, () => void (kept = { dialog, reason })];
}
