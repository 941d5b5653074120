import { createHash } from 'node:crypto';

// A visitor can leave a page before its scripts have come, and the next page is told no referrer.
// The shell reads these notes in `site/referral-links.ts`. The state marks an entry as noted.
const script = `if (!history.state && /[?&](partner|code)=/i.test(location.search)) try {
  const key = 'aerodeck.links';
  sessionStorage[key] = (sessionStorage[key] || '') + ' ' + location.pathname + location.search;
  history.replaceState({}, '');
} catch {}`.replace(/\n\s*/g, '');

/** Notes a link with a partner or a code for the tab. */
export const noteLinkScript = `<script>${script}</script>`;

/** What a content security policy's `script-src` needs for it. */
export const noteLinkSource = `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
