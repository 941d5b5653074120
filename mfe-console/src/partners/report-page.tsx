import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { BadPeriod, isBadPeriod } from '../figures/bad-period';
import { PeriodChooser } from '../figures/period-chooser';
import { formatPeriod, type Period } from '../figures/periods';
import { ConsolePage } from '../frame/console-page';

export type Report = AnswerOf<'GET /api/admin/partners/report'>;

export function useAskedPeriod(): Partial<Period> {
  const [address] = useSearchParams();
  return { from: address.get('from') || undefined, to: address.get('to') || undefined };
}

export function useReport(): UseQueryResult<Report> {
  const request = useRequest();
  const query = useAskedPeriod();
  return useQuery({
    queryKey: ['partner-report', query],
    queryFn: () => request('GET /api/admin/partners/report', { query }),
    placeholderData: keepPreviousData,
  });
}

interface ReportPageProps {
  title: string;
  report: UseQueryResult<Report>;
  actions?: ReactNode;
  /** Comes before the period. */
  top?: ReactNode;
  children(report: Report): ReactNode;
}

/** A page about the partners' sales in the period that its address names. */
export function ReportPage({ title, report, actions, top, children }: ReportPageProps): ReactNode {
  const [, setAddress] = useSearchParams();
  const asked = useAskedPeriod();
  if (isBadPeriod(report.error)) return <BadPeriod title={title} instead="all time" />;
  const lead = (
    <span role="status">
      {report.data && !report.isPlaceholderData ? `${formatPeriod(report.data)}. ` : ''}
      Days are UTC. Amounts exclude VAT and renewals.
    </span>
  );
  return (
    <ConsolePage {...{ title, lead, actions }}>
      {top}
      <Loaded query={report} what="the partners’ sales">
        {(shown) => (
          <>
            {shown.partners.length > 0 && (
              <PeriodChooser
                period={{ from: asked.from ?? shown.from, to: asked.to ?? shown.to }}
                first={shown.first}
                today={shown.today}
                onChange={({ from, to }) => setAddress({ from, to })}
              />
            )}
            {children(shown)}
          </>
        )}
      </Loaded>
    </ConsolePage>
  );
}
