import { useEntryState } from '@aerodeck/module-kit';
import { useLocation } from 'react-router-dom';

/**
 * Names one act of choosing, from a configurator or a link to the summary and back. Links between
 * those pages hand it on as their state. Any other way in begins a new one.
 */
export function useSelectionId(): string {
  const { key } = useLocation();
  const [{ selectionId }] = useEntryState();
  return typeof selectionId === 'string' ? selectionId : key;
}
