import { useShop } from '@aerodeck/shared-domain/contract';
import { demoView } from '@aerodeck/shared-domain/storefront';
import {
  Button,
  Card,
  Each,
  Link,
  Notice,
  Page,
  QuantityField,
  RadioGroup,
  TextField,
  useView,
} from '@aerodeck/shared-ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import styles from './pages.module.css';

export default function Demo(): ReactNode {
  const { brand } = useShop();
  const { links } = useView(demoView);
  return (
    <Page
      title={`${brand.name} shop demo`}
      lead="Links into the shop, and its form elements."
      width="narrow"
    >
      <Card as="section">
        <h2>Links</h2>
        <ul className={styles.list}>
          <Each of={links}>
            {({ to, label }) => (
              <li>
                <Link to={to}>{label}</Link>
              </li>
            )}
          </Each>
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
  const [platform, setPlatform] = useState('Windows');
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
        <RadioGroup
          legend="Platform"
          name="platform"
          options={['iOS', 'Windows'].map((value) => ({ value, label: value }))}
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
