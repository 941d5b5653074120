import { createElement as h, Fragment, lazy, Suspense, useState, version } from 'react';
import { createRoot } from 'react-dom/client';

// This site's own remote. It has the name of one of the shop's, and neither minds.
const Courses = lazy(() => import('catalogue/courses'));

function Site() {
  const [open, setOpen] = useState(false);
  return h(
    Fragment,
    null,
    h(
      'header',
      null,
      h('strong', null, `Module Federation host on React ${version}`),
      open
        ? h(Suspense, null, h(Courses))
        : h('button', { onClick: () => setOpen(true) }, 'Show courses'),
    ),
    h('main', null, h('aerodeck-suite', { aircraft: 'B738' })),
  );
}

createRoot(document.getElementById('app')).render(h(Site));
