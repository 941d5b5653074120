import { aircraftTypes, brand, platforms, type Platform } from '@aerodeck/shared-domain';
import {
  Button,
  Card,
  Link,
  Notice,
  Page,
  QuantityField,
  RadioGroup,
  TextField,
} from '@aerodeck/shared-ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import styles from './pages.module.css';

const links = [
  ...aircraftTypes.map((type) => ({
    to: `/buy-fms-trainer/${type}`,
    label: `Buy the ${type} FMS Trainer`,
  })),
  { to: '/buy/a320-nc-suite/1', label: 'Buy the A320 Suite' },
  { to: '/buy/b737-nc-suite/1', label: 'Buy the B737 Suite' },
  { to: '/subscriptions', label: 'My subscriptions' },
];

export default function Demo(): ReactNode {
  return (
    <Page
      title={`${brand.name} shop demo`}
      lead="Links into the shop, and its form elements."
      width="narrow"
    >
      <Card as="section">
        <h2>Links</h2>
        <ul className={styles.list}>
          {links.map(({ to, label }) => (
            <li key={to}>
              <Link to={to}>{label}</Link>
            </li>
          ))}
        </ul>
      </Card>
      <p>
        To put the shop on another site, try the <Link to="/demo/embed">Embedding playground</Link>.
      </p>
      <SampleForm />
    </Page>
  );
}

function SampleForm(): ReactNode {
  const [platform, setPlatform] = useState<Platform>('Windows');
  const [quantity, setQuantity] = useState(1);
  const [nameless, setNameless] = useState(false);
  const [summary, setSummary] = useState<string>();

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name')).trim();
    setNameless(!name);
    setSummary(name && `${name} chose ${quantity} for ${platform}. Nothing was sent.`);
    if (!name) event.currentTarget.querySelector('input')?.focus();
  }

  return (
    <form noValidate onSubmit={submit}>
      <Card as="section">
        <h2>Sample form</h2>
        <TextField
          label="Name"
          name="name"
          autoComplete="name"
          required
          error={nameless && 'Enter your name.'}
          onChange={() => setNameless(false)}
        />
        <RadioGroup<Platform>
          legend="Platform"
          name="platform"
          options={platforms.map((value) => ({ value, label: value }))}
          value={platform}
          onChange={setPlatform}
        />
        <QuantityField value={quantity} onChange={setQuantity} />
        <div>
          <Button type="submit">Submit</Button>
        </div>
        {summary && <Notice tone="success">{summary}</Notice>}
      </Card>
    </form>
  );
}
