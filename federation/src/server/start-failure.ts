import { payloadElementId } from '../format/description';
import { integrityOf } from '../format/integrity';
import { reportPath } from '../format/report';

/** Marks the scripts without which the page does nothing. */
export const entryAttribute = 'data-entry';

const style =
  'margin:0;padding:16px;background:#fdf0ef;color:#8c1d18;font:16px/1.5 system-ui;text-align:center';
const notice =
  `<p role="alert" style="${style}">This page could not start, so its buttons do not work. ` +
  '<button style="font:inherit">Reload</button> If that does not help, try another network.</p>';

// It is inline, because no file may arrive intact. A script that is refused is the error's target,
// and one that throws is still the current script. A reload alone would keep a damaged cached copy.
const script = `addEventListener('error', function show({ target }) {
  const entry = target === window ? document.currentScript : target;
  if (!entry?.hasAttribute('${entryAttribute}')) return;
  removeEventListener('error', show, true);
  document.body.insertAdjacentHTML('afterbegin', '${notice}');
  document.querySelector('button').onclick = () =>
    fetch(entry.src, { cache: 'reload' })
      .then((answer) => answer.blob())
      .catch(() => {})
      .then(() => location.reload());
  const { release } = JSON.parse(document.getElementById('${payloadElementId}').text);
  const report = { module: 'shell', version: release.modules.shell.version, failed: true };
  if (!release.trial) navigator.sendBeacon('${reportPath}', JSON.stringify(report));
}, true)`.replace(/\n\s*/g, '');

/** Tells the visitor and the shop when the shell does not start. The page would look as if it had. */
export const startFailureScript = `<script>${script}</script>`;

/** What a content security policy's `script-src` needs for it. */
export const inlineScriptSource = `'${integrityOf(Buffer.from(script))}'`;
