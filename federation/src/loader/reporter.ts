import { reportPath, type ErrorReport, type LoadReport } from '../format/report';

/** Says that a version loaded or, with a cause, that it failed. */
export type Report = (module: string, version: string, ...cause: [unknown?]) => void;

interface Thrown {
  message?: string;
  stack?: string;
  status?: number;
}

const mostErrors = 10;

/** Settles once the report has arrived, or is lost. */
export function sendReport(shopUrl: string, report: LoadReport | ErrorReport): Promise<unknown> {
  const body = JSON.stringify(report);
  return fetch(shopUrl + reportPath, {
    method: 'POST',
    mode: 'no-cors',
    keepalive: true,
    body,
  }).catch(() => {});
}

/**
 * Reports that the shell runs, and from then on every error that nothing catches.
 * `shellFolder` is the address of the shell's files. All other versions' are beside it.
 */
export function startReporting(shopUrl: string, shellFolder: string): Report {
  const { href } = new URL(shellFolder, location.href);
  const [, filesUrl = '', shellVersion = ''] = /(.*\/)shell\/(.*)\//.exec(href) ?? [];
  const sent = new Set<string>();
  let errors = 0;
  let turn: Promise<unknown> = Promise.resolve();

  function send(report: LoadReport | ErrorReport): void {
    const body = JSON.stringify(report);
    if (sent.has(body) || ('frames' in report && errors++ >= mostErrors)) return;
    sent.add(body);
    if ('frames' in report || report.failed) void sendReport(shopUrl, report);
    // Good news goes one at a time, which leaves the browser's connections to the page's own calls.
    else turn = turn.then(() => sendReport(shopUrl, report));
  }

  function sendError(thrown: unknown, owner?: string[], place?: string): void {
    const { message = '', stack = place, status } = Object(thrown) as Thrown;
    const places = `${stack}`.replace(message, '').match(/\S+:\d+:\d+/g) ?? [];
    const known = places.map((frame) => frame.split(filesUrl)[1] ?? '');
    const frames = known.filter(Boolean);
    // Another's script can throw with our frames below its own, as a site's listener does.
    const blamed = known[0] && (frames.find((frame) => !frame.startsWith('shell/')) ?? known[0]);
    const [module, version] = owner ?? blamed?.split('/') ?? [];
    // A status of 0 is a request that got no answer.
    if (!module || !version || status === 0) return;
    send({ module, version, message: `${thrown}`.slice(0, 500), frames: frames.slice(0, 10) });
  }

  addEventListener('error', ({ error, filename, lineno, colno }) =>
    sendError(error, undefined, `${filename}:${lineno}:${colno}`),
  );
  addEventListener('unhandledrejection', ({ reason }) => sendError(reason));

  const report: Report = (module, version, ...cause) => {
    const failed = cause.length > 0;
    send({ module, version, failed });
    if (failed) sendError(cause[0], [module, version]);
  };
  report('shell', shellVersion);
  return report;
}
