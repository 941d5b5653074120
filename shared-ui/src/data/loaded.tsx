import type { ReactNode } from 'react';
import { Loading } from '../loading';
import { Failure } from './failure';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  /** Completes "Loading …" and "We could not load …". */
  what: string;
  children(data: Data): ReactNode;
}

/** The loading and error states of a query. What was loaded stays when a later load fails. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query;
  if (data === undefined && !error) return <Loading label={`Loading ${what}…`} />;
  return (
    <>
      <Failure error={error} title={`We could not load ${what}`} onRetry={() => query.refetch()} />
      {data !== undefined && children(data)}
    </>
  );
}
