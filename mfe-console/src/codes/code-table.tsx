import { Badge, count, Table, useProductTitle, type Tone } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RowButton } from '../actions/row-button';
import { Head } from '../lists/head';
import { Detail } from '../lists/rows';
import { ShopLink } from '../lists/shop-link';
import { PartnerLink } from '../partners/partner-link';
import styles from './codes.module.css';
import { formatDays, formatDiscount, type DiscountCode } from './terms';

const states: Record<DiscountCode['state'], [Tone, string]> = {
  active: ['success', 'Active'],
  'not-yet-valid': ['info', 'Scheduled'],
  'used-up': ['warning', 'Used up'],
  expired: ['neutral', 'Expired'],
  ended: ['neutral', 'Ended'],
};

const isOver = ({ state }: DiscountCode): boolean => state === 'ended' || state === 'expired';

interface CodeTableProps {
  codes: DiscountCode[];
  onEnd(code: string): void;
}

export function CodeTable({ codes, onEnd }: CodeTableProps): ReactNode {
  const workingFirst = [...codes].sort((a, b) => Number(isOver(a)) - Number(isOver(b)));
  return (
    <Table dense aria-label="Codes">
      <Head columns={['Code', 'Takes off', 'State', 'Uses', 'Partner', 'Actions']} />
      <tbody>
        {workingFirst.map((code) => (
          <CodeRow key={code.code} code={code} onEnd={onEnd} />
        ))}
      </tbody>
    </Table>
  );
}

function CodeRow({ code, onEnd }: { code: DiscountCode; onEnd(code: string): void }): ReactNode {
  const { code: name, products, uses, reserved, useLimit, partner } = code;
  const titleOf = useProductTitle();
  const [tone, label] = states[code.state];
  return (
    <tr>
      <th scope="row">
        <strong translate="no">{name}</strong>
        {!isOver(code) && <ShopLink name="code" value={name} />}
      </th>
      <td data-label="Takes off">
        {formatDiscount(code)}
        <Detail>
          {products && products.length > 2 ? (
            <details>
              <summary>{count(products.length, 'product')}</summary>
              {products.map(titleOf).join('; ')}
            </details>
          ) : (
            (products?.map(titleOf).join('; ') ?? 'All products')
          )}
        </Detail>
      </td>
      <td data-label="State">
        <Badge tone={tone}>{label}</Badge>
        <Detail>{formatDays(code)}</Detail>
      </td>
      <td data-label="Uses" className={styles.uses}>
        {(useLimit ? [uses, useLimit] : [uses]).map((one) => one.toLocaleString('en')).join(' of ')}
        {reserved > 0 && <Detail>{`${reserved} more not paid yet`}</Detail>}
      </td>
      <td data-label={partner ? 'Partner' : undefined}>
        {partner && <PartnerLink code={partner} />}
      </td>
      <td data-align="end">
        {!isOver(code) && <RowButton label="End" about={name} onClick={() => onEnd(name)} />}
      </td>
    </tr>
  );
}
