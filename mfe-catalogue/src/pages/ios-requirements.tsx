import type { ReactNode } from 'react';
import { Requirements } from '../features/requirements/requirements';

export default function IosRequirementsPage(): ReactNode {
  return <Requirements code="ios" />;
}
