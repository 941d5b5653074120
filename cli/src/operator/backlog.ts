import type { Action, ListName } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { formatRows } from './format';
import { listNames } from './list-names';
import { sendChange, type ChangeOptions } from './send-change';

interface List {
  items: Record<string, unknown>[];
  more: boolean;
}

const outcomes: Record<Action, string> = {
  fulfil: 'is fulfilled',
  retry: 'has gone through',
  dismiss: 'is dismissed',
};

export async function list(
  only: ListName | undefined,
  options: JsonOption & { limit: number },
): Promise<void> {
  const settings = readSettings();
  const lists: Record<string, List> = {};
  for (const name of only ? [only] : listNames) {
    lists[name] = await callAdminApi(settings, `/api/admin/${name}?limit=${options.limit}`);
  }
  printData(options, lists, describe);
}

function describe(lists: Record<string, List>): string {
  const sections = Object.entries(lists)
    .filter(([, { items }]) => items.length > 0)
    .map(([name, { items, more }]) =>
      [name, formatRows(items), ...(more ? ['Raise --limit to see the rest.'] : [])].join('\n'),
    );
  return sections.join('\n\n') || 'Nothing is waiting.';
}

export async function settle(
  action: Action,
  list: ListName,
  id: string,
  options: ChangeOptions,
): Promise<void> {
  const settlement = await sendChange('settlements', { list, id, action }, options);
  printData(options, settlement, () => `${id} ${outcomes[action]}.`);
}
