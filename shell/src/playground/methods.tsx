import { isLicensed, type Catalogue } from '@aerodeck/shared-domain';
import { Button, Card, TextField, useView } from '@aerodeck/shared-ui';
import { useState, type ReactNode } from 'react';
import { methodNames, type MethodName } from '../embed/protocol';
import styles from './playground.module.css';

interface MethodsProps {
  /** The element of the preview, once `embed.js` has defined it. */
  findElement(): Record<MethodName, (argument: never) => Promise<unknown>> | undefined;
}

const productKeys = ({ catalogue }: { catalogue: Catalogue }): string[] =>
  catalogue.products.filter(isLicensed).map(({ key }) => key);

export function Methods({ findElement }: MethodsProps): ReactNode {
  const products = useView(productKeys);
  const [product, setProduct] = useState(products[0] ?? '');
  const [quantity, setQuantity] = useState('1');
  const [code, setCode] = useState('');
  const [outcome, setOutcome] = useState('Press a method to see its call and its answer.');

  async function call(name: MethodName): Promise<void> {
    const line = { product, quantity: Number(quantity) };
    const given: Partial<Record<MethodName, unknown>> = {
      addLine: line,
      setLine: line,
      removeLine: { product },
      setCode: code,
    };
    const answer = await findElement()
      ?.[name](given[name] as never)
      .then((result) => JSON.stringify(result), String);
    const written = `await element.${name}(${JSON.stringify(given[name]) ?? ''});`;
    setOutcome(`${written}\n// ${answer ?? 'The preview has not loaded yet.'}`);
  }

  return (
    <Card>
      <h2>Methods</h2>
      <div className={styles.fields}>
        <label className={styles.wide}>
          Product
          <select value={product} onChange={(event) => setProduct(event.target.value)}>
            {products.map((key) => (
              <option key={key}>{key}</option>
            ))}
          </select>
        </label>
        <TextField
          label="How many"
          inputMode="numeric"
          value={quantity}
          onChange={(event) => setQuantity(event.target.value)}
        />
        <TextField
          label="Code to set"
          value={code}
          onChange={(event) => setCode(event.target.value)}
        />
      </div>
      <div className={styles.methods}>
        {methodNames.map((name) => (
          <Button key={name} variant="secondary" onClick={() => call(name)}>
            {name}()
          </Button>
        ))}
      </div>
      <pre role="status" aria-label="Latest call" className={styles.code}>
        {outcome}
      </pre>
    </Card>
  );
}
