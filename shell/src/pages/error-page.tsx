import { useSettings } from '@aerodeck/shared-domain/contract';
import { Button, ButtonLink, ExternalLink, Notice, Page } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import styles from './pages.module.css';

interface ErrorPageProps {
  message: string;
  retry?: { retrying: boolean; onRetry(): void };
}

export function ErrorPage({ message, retry }: ErrorPageProps): ReactNode {
  const settings = useSettings();
  return (
    <Page title="Oops!" lead="Sorry, an unexpected error occurred." width="narrow">
      <Notice tone="danger">{message}</Notice>
      <div className={styles.actions}>
        {retry && (
          <Button busy={retry.retrying} onClick={retry.onRetry}>
            Retry
          </Button>
        )}
        <ButtonLink to="/" variant={retry ? 'secondary' : 'primary'}>
          Go back home
        </ButtonLink>
        {settings && <ExternalLink href={settings.supportUrl}>Contact support</ExternalLink>}
      </div>
    </Page>
  );
}

export function NotFoundPage(): ReactNode {
  return <ErrorPage message="Not Found" />;
}
