import { useHost } from '@aerodeck/module-kit';
import { useRequest } from '@aerodeck/module-kit/data';
import { TextField, useSettled } from '@aerodeck/module-kit/ui';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { customerPath } from '../customer/customer-link';
import { OpenedMatch, type Match } from './match';
import { Matches } from './matches';
import { matchesQuery } from './matches-query';

const fewestCharacters = 2;

/**
 * The one search box. Its matches cover the page. What was typed stays out of the browser's
 * history, but is remembered for each entry of it, so Back returns to the matches.
 */
export function Search({ children }: { children: ReactNode }): ReactNode {
  const [request, host, cache] = [useRequest(), useHost(), useQueryClient()];
  const { key } = useLocation();
  const [typedAt, setTypedAt] = useState<Record<string, string>>({});
  const [opened, setOpened] = useState<Match>();
  const field = useRef<HTMLInputElement>(null);
  const typed = typedAt[key] ?? '';
  const type = (text: string): void => setTypedAt({ ...typedAt, [key]: text });
  const isSearching = typed.trim().length >= fewestCharacters;

  const settled = useSettled(typed.trim());
  const query = useQuery({
    ...matchesQuery(request, settled),
    enabled: settled.length >= fewestCharacters,
    placeholderData: settled.length >= fewestCharacters ? keepPreviousData : undefined,
  });

  /** Enter opens the only match, unless it is a guess that a person should look at first. */
  async function openOnlyMatch(): Promise<void> {
    // The list shows a failure, since it asks the same.
    const found = await cache
      .fetchQuery(matchesQuery(request, typed.trim()))
      .catch(() => undefined);
    const [match, another] = found?.matches ?? [];
    if (!match || another || match.closeness === 'close' || field.current?.value !== typed) return;
    setOpened(match);
    host.navigate(customerPath(match.customerId));
  }

  return (
    <OpenedMatch value={opened}>
      <form
        role="search"
        aria-label="Customers"
        onSubmit={(event) => {
          event.preventDefault();
          if (isSearching) void openOnlyMatch();
        }}
      >
        <TextField
          ref={field}
          label="Find a customer"
          type="search"
          placeholder="Address, name, key, order or invoice number"
          maxLength={300}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => type(target.value)}
          onKeyDown={(event) => event.key === 'Escape' && type('')}
        />
      </form>
      {isSearching && (
        <Matches
          query={query}
          isCurrent={settled === typed.trim() && !query.isPlaceholderData}
          onOpen={setOpened}
        />
      )}
      <div hidden={isSearching}>{children}</div>
    </OpenedMatch>
  );
}
