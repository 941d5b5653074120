import type { Product } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { SuiteArt } from './suite-art';
import { SupportArt } from './support-art';
import { TrainerArt } from './trainer-art';

export function ProductArt({ product }: { product: Product }): ReactNode {
  switch (product.kind) {
    case 'trainer':
      return <TrainerArt aircraft={product.aircraft} platform={product.platform} />;
    case 'support-extension':
      return <SupportArt aircraft={product.aircraft} />;
    case 'suite':
    case 'add-on':
      return <SuiteArt aircraft={product.aircraft} />;
  }
}
