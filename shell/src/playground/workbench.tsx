import type { ShopData } from '@aerodeck/shared-domain/storefront';
import { Button, Card, useView } from '@aerodeck/shared-ui';
import { useRef, useState, type ReactNode } from 'react';
import type { AerodeckElement } from '../../../types/embed';
import { Controls } from './controls';
import { writeSnippet, type Design } from './design';
import { Methods } from './methods';
import styles from './playground.module.css';
import { Preview } from './preview';

const shownEvents = 6;

function firstDesign({ shop }: ShopData): Design {
  const aircraft = shop.ranges.suite?.defaultAircraft ?? '';
  return { kind: shop.ranges.trainer ? 'trainer' : 'suite', attributes: { aircraft }, colours: {} };
}

export function Workbench({ shopUrl }: { shopUrl: string }): ReactNode {
  const [design, setDesign] = useState(useView(firstDesign));
  const [events, setEvents] = useState<string[]>([]);
  const preview = useRef<HTMLIFrameElement>(null);
  const findElement = (): AerodeckElement | undefined =>
    preview.current?.contentDocument?.querySelector<AerodeckElement>(
      `aerodeck-${design.kind}:defined`,
    ) ?? undefined;

  function hear({ type, detail }: CustomEvent): void {
    setEvents((earlier) => [`${type} ${JSON.stringify(detail)}`, ...earlier].slice(0, shownEvents));
    if (type !== 'aerodeck-navigate' || design.kind !== 'account') return;
    const page = findElement()?.getAttribute('page') ?? '';
    setDesign({ ...design, attributes: { ...design.attributes, page } });
  }

  return (
    <>
      <div className={styles.columns}>
        <Controls design={design} onChange={(change) => setDesign({ ...design, ...change })} />
        <Card>
          <Snippet text={writeSnippet(shopUrl, design)} />
        </Card>
      </div>
      <Preview ref={preview} design={design} onEvent={hear} />
      <div className={styles.columns}>
        <Methods findElement={findElement} />
        <Card>
          <h2>Latest events</h2>
          <pre role="log" aria-label="Latest events" className={styles.code}>
            {events.join('\n') || 'None yet.'}
          </pre>
        </Card>
      </div>
    </>
  );
}

function Snippet({ text }: { text: string }): ReactNode {
  const [outcome, setOutcome] = useState<{ text: string; message: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: 'Copied.' });
    } catch {
      setOutcome({ text, message: 'The browser refused. Select the text and copy it.' });
    }
  }

  return (
    <>
      <h2>Snippet</h2>
      <pre className={styles.code}>
        <code>{text}</code>
      </pre>
      <p>
        <Button onClick={copy}>Copy snippet</Button>{' '}
        <span role="status">{outcome?.text === text && outcome.message}</span>
      </p>
    </>
  );
}
