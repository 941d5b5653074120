import { runUntilStopped } from '../lifetime';
import { lockDataDir } from '../lock-data-dir';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { openSandbox, sandboxEnvironment } from './open-sandbox';

export function runSandbox(options: JsonOption): Promise<never> {
  return runUntilStopped(async (defer) => {
    const settings = readSettings();
    defer(await lockDataDir(settings.DATA_DIR));
    const sandbox = await openSandbox(settings);
    defer(() => sandbox.close());

    printData(options, { url: sandbox.url, settings: sandboxEnvironment(sandbox) }, (data) =>
      [
        `# The sandbox is at ${data.url}`,
        '# These settings point `aerodeck serve` at it:',
        ...Object.entries(data.settings).map(([name, value]) => `${name}=${value}`),
      ].join('\n'),
    );
  });
}
