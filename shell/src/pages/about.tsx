import { brand } from '@aerodeck/shared-domain';
import { Card, Link, Page } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { suitePath } from '../suite-path';

export default function About(): ReactNode {
  return (
    <Page
      title={`About ${brand.name}`}
      lead="We make airliner simulation software for the A320 family, the B737 and the B38M."
      width="narrow"
    >
      <Card as="section">
        <h2>For home cockpits</h2>
        <p>
          A <Link to={suitePath}>Suite licence</Link> is for private, non-commercial use. It is
          yours for good, can be transferred, and comes with a year of Bronze support and updates.
        </p>
      </Card>
      <Card as="section">
        <h2>For pilots and training organisations</h2>
        <p>
          The <Link to="/buy-fms-trainer">FMS Trainer</Link> runs on Windows and iPad. Take a
          Personal plan for your own practice or a Classroom plan to teach with, by the month or by
          the year.
        </p>
      </Card>
      <Card as="section">
        <h2>How buying works</h2>
        <p>
          You need only an e-mail address. Your keys appear as soon as you have paid, and we e-mail
          them too. Sign up with the same address at any time to find them in{' '}
          <Link to="/my">your account</Link>.
        </p>
      </Card>
    </Page>
  );
}
