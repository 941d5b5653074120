import { DownloadButton, Loaded, useRequest } from '@aerodeck/module-kit/data';
import { Field, Select } from '@aerodeck/module-kit/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ConsolePage } from '../frame/console-page';
import { BadPeriod, isBadPeriod } from './bad-period';
import { Dashboard } from './dashboard';
import { PeriodChooser } from './period-chooser';
import { formatPeriod, type Period } from './periods';
import { chooseUnit, unitNames, unitsFor } from './steps';

export default function FiguresPage(): ReactNode {
  const request = useRequest();
  const [address, setAddress] = useSearchParams();
  const query = { from: address.get('from') || undefined, to: address.get('to') || undefined };
  const sales = useQuery({
    queryKey: ['sales', query],
    queryFn: () => request('GET /api/admin/sales', { query }),
    placeholderData: keepPreviousData,
  });
  const { data: shown, error, isPlaceholderData } = sales;
  // What the address asks for, also while the figures before it are still on show.
  const period = shown && { from: query.from ?? shown.from, to: query.to ?? shown.to };

  if (isBadPeriod(error)) return <BadPeriod title="Figures" instead="the last 30 days" />;
  return (
    <ConsolePage
      title="Figures"
      lead={
        <span role="status">
          {shown && !isPlaceholderData ? `${formatPeriod(shown)}. ` : ''}
          Days are UTC. Amounts exclude VAT, and are before Paddle’s fees.
        </span>
      }
      actions={period && <ExportOrders {...period} />}
    >
      <Loaded query={sales} what="the figures">
        {(figures) => {
          const unit = chooseUnit(figures, address.get('by'));
          return (
            <>
              <PeriodChooser
                period={period ?? figures}
                today={figures.today}
                onChange={({ from, to }) => setAddress({ from, to })}
              >
                <Field label="Charts by">
                  <Select
                    value={unit}
                    onChange={({ target }) =>
                      setAddress({ ...Object.fromEntries(address), by: target.value })
                    }
                  >
                    {unitsFor(figures).map((one) => (
                      <option key={one} value={one}>
                        {unitNames[one]}
                      </option>
                    ))}
                  </Select>
                </Field>
              </PeriodChooser>
              <Dashboard figures={figures} unit={unit} isStale={isPlaceholderData} />
            </>
          );
        }}
      </Loaded>
    </ConsolePage>
  );
}

/** Years of orders on a slow line take longer than a call usually may. */
const timeoutMs = 300_000;

function ExportOrders({ from, to }: Period): ReactNode {
  return (
    <DownloadButton
      of="the period’s orders"
      fileName={`orders-${from}-to-${to}.csv`}
      load={(request) =>
        request('GET /api/admin/orders.csv', { query: { from, to }, as: 'blob', timeoutMs })
      }
    />
  );
}
