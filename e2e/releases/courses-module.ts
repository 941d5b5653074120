import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, temporaryFolder } from '../support/command';

const files = {
  'package.json': '{ "name": "courses", "version": "1.0.0", "type": "module" }',
  'tsconfig.json': JSON.stringify({
    extends: path.join(root, 'tsconfig.base.json'),
    include: ['src', path.join(root, 'shared-ui/src/css-modules.d.ts')],
  }),
  'module.config.ts': `
    import { defineModule } from '@aerodeck/module-kit/config';
    export default defineModule({
      name: 'courses',
      pages: {
        '/courses': { file: './src/list.tsx', title: 'Courses', description: 'Learn to fly.' },
        '/courses/:id': { file: './src/course.tsx', title: 'Course' },
      },
      links: [
        { place: 'header', label: 'Courses & <more>', to: '/courses' },
        { place: 'footer', label: 'First course', to: '/courses/1' },
        { place: 'account-menu', label: 'My courses', to: '/courses' },
      ],
      extensions: {
        'account-overview': { file: './src/card.tsx' },
        'order-confirmation': { file: './src/offer.tsx' },
      },
    });`,
  'src/list.tsx': `
    import { Button, Link, Page } from '@aerodeck/module-kit/ui';
    import { useState } from 'react';
    import styles from './list.module.css';
    export default function List() {
      const [seats, setSeats] = useState(0);
      return (
        <Page title="All courses">
          <p className={styles.lead}><Link to="/courses/7">Holding patterns</Link></p>
          <Button onClick={() => setSeats(seats + 1)}>Seats: {seats}</Button>
        </Page>
      );
    }`,
  'src/list.module.css': '.lead { font-size: 20px; }',
  'src/course.tsx': `
    import { Page } from '@aerodeck/module-kit/ui';
    import { useParams } from 'react-router-dom';
    export default function Course() {
      return <Page title={'Course ' + useParams().id}>Soon.</Page>;
    }`,
  // One build serves for every fault, which a test asks for through `breakOn`.
  'src/card.tsx': `
    import { PageError, type ExtensionPoints } from '@aerodeck/module-kit';
    import { Card } from '@aerodeck/module-kit/ui';
    import { use } from 'react';
    const never = new Promise(() => {});
    export default function Progress({ email }: ExtensionPoints['account-overview']) {
      const { breakOn } = globalThis as { breakOn?: string };
      if (breakOn) console.info('Breaking');
      if (breakOn === 'render') throw new Error('Broken on purpose');
      if (breakOn === 'page error') throw new PageError('No such course');
      if (breakOn === 'waiting') use(never);
      return <Card>Courses of {email}</Card>;
    }`,
  'src/offer.tsx': `
    import type { ExtensionPoints } from '@aerodeck/module-kit';
    export default function Offer({ lines }: ExtensionPoints['order-confirmation']) {
      return <p>A course for {lines.map((line) => line.quantity + ' × ' + line.product)}</p>;
    }`,
};

/** The source of a module that adds one of everything, outside the checkout. */
export function writeCoursesModule() {
  const dir = temporaryFolder();
  mkdirSync(path.join(dir, 'src'));
  for (const [file, text] of Object.entries(files)) writeFileSync(path.join(dir, file), text);
  symlinkSync(path.join(root, 'node_modules'), path.join(dir, 'node_modules'));
  return dir;
}
