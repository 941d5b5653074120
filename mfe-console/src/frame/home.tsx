import type { ReactNode } from 'react';
import { ConsolePage } from './console-page';

export default function Home(): ReactNode {
  return <ConsolePage title="Find a customer" />;
}
