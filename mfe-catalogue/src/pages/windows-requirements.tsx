import type { ReactNode } from 'react';
import { Requirements } from '../features/requirements/requirements';

export default function WindowsRequirementsPage(): ReactNode {
  return <Requirements code="win" />;
}
