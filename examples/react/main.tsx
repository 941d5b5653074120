import { useEffect, useRef, useState, version, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
// In your project: 'aerodeck' and 'aerodeck/types/react'.
import type { AerodeckElement, Aircraft } from '../../types/embed';
import type {} from '../../types/react';

function Shop(): ReactNode {
  const [aircraft, setAircraft] = useState<Aircraft>('B738');
  const [count, setCount] = useState(0);
  const trainer = useRef<AerodeckElement>(null);

  // React 18 has no props for custom events.
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const element = trainer.current;
    element?.addEventListener('aerodeck-ready', ({ detail }) => setCount(detail.cart.count), {
      signal,
    });
    element?.addEventListener('aerodeck-cart-change', ({ detail }) => setCount(detail.count), {
      signal,
    });
    return () => listening.abort();
  }, []);

  async function emptyCart(): Promise<void> {
    await customElements.whenDefined('aerodeck-trainer');
    await trainer.current?.clearCart();
  }

  return (
    <>
      <header>
        <strong>React {version} host</strong>
        <button onClick={() => setAircraft('A322')}>We fly Airbus</button>
        <button onClick={() => void emptyCart()}>Start again</button>
        <span>In your cart: {count}</span>
      </header>
      <main>
        <aerodeck-trainer
          ref={trainer}
          aircraft={aircraft}
          platform="windows"
          licence="personal"
          subscription="annual"
        />
      </main>
    </>
  );
}

const app = document.getElementById('app');
if (app) createRoot(app).render(<Shop />);
