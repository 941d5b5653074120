import { Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ProductChooser } from '../features/home/product-chooser';
import { Welcome } from '../features/home/welcome';

export default function HomePage(): ReactNode {
  return (
    <Page>
      <Welcome />
      <ProductChooser />
    </Page>
  );
}
