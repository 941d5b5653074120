import { useCatalogue } from '@aerodeck/module-kit';
import { isLicensed, type LicensedProduct } from '@aerodeck/module-kit/domain';
import { CheckboxGroup, Notice, SelectField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export interface ProductChoice {
  product?: LicensedProduct;
  addOns: string[];
}

interface ProductFieldsProps extends ProductChoice {
  isMissing: boolean;
  onChange(choice: ProductChoice): void;
}

export function ProductFields(props: ProductFieldsProps): ReactNode {
  const { product, addOns, isMissing, onChange } = props;
  const products = useCatalogue()?.products ?? [];
  const licensed = products.filter(isLicensed);
  const offered = products.filter(
    ({ kind, key, aircraft }) =>
      kind === 'add-on' &&
      product?.kind === 'suite' &&
      aircraft === product.aircraft &&
      !product.includedAddOns.includes(key),
  );
  return (
    <>
      <SelectField
        label="Product"
        all="Choose a product"
        options={licensed.map(({ key, title }) => [key, title])}
        value={product?.key}
        onChange={(chosen) =>
          onChange({ product: licensed.find(({ key }) => key === chosen), addOns: [] })
        }
      />
      {isMissing && <Notice tone="danger">Choose a product.</Notice>}
      {offered.length > 0 && (
        <CheckboxGroup
          legend="Add-ons"
          name="add-ons"
          options={offered.map(({ key, title }) => ({ value: key, label: title }))}
          values={addOns}
          onChange={(values) => onChange({ product, addOns: values })}
        />
      )}
    </>
  );
}
