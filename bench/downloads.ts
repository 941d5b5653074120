import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import path from 'node:path';
import { formatTable } from '../cli/src/output';
import { temporaryFolder } from '../e2e/support/command';
import { prepareProduction } from '../e2e/support/production';
import { createS3Store, s3Url } from '../e2e/support/s3';

const product = 'aerodeck-suite-b737-annual';
const mebibytes = 2048;

/** The most that the process has ever had resident, as Linux counts it. No sample can miss it. */
function peakMegabytes(pid: number) {
  const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return `${Math.round((Number(kibibytes) * 1024) / 1e6)} MB`;
}

async function writeBuild(file: string) {
  const [block, hash, handle] = [randomBytes(2 ** 20), createHash('sha256'), await open(file, 'w')];
  for (let index = 0; index < mebibytes; index++) {
    block.writeUInt32BE(index);
    hash.update(block);
    await handle.appendFile(block);
  }
  await handle.close();
  return hash.digest('hex');
}

async function seconds(work: () => Promise<void>) {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(0)} s`;
}

async function upAndDown(settings, file: string, sha256: string) {
  const production = await prepareProduction(settings);
  try {
    const shop = await production.serve();
    const { keys } = await shop.buy('pilot@example.com', [{ product, quantity: 1 }]);
    const before = peakMegabytes(shop.pid);
    const up = await seconds(async () => {
      const args = ['publish', file, '--product', product, '--name', '1.0'];
      const { status, stderr } = await production.cli('downloads', ...args);
      if (status !== 0) throw new Error(stderr);
    });
    const afterUpload = peakMegabytes(shop.pid);
    const down = await seconds(async () => {
      const { latest } = await shop.api('/api/updates', { body: { key: keys[0] } });
      const hash = createHash('sha256');
      for await (const chunk of (await fetch(latest.url)).body) hash.update(chunk);
      if (hash.digest('hex') !== sha256) throw new Error('Another file came down.');
    });
    const row = [up, down, before, afterUpload, peakMegabytes(shop.pid)];
    await production.cli('downloads', 'withdraw', '1.0');
    return row;
  } finally {
    await production.close();
  }
}

export async function benchmarkDownloads() {
  const file = path.join(temporaryFolder(), 'build.bin');
  try {
    const sha256 = await writeBuild(file);
    const rows = [
      ['2 GiB; target under 300 MB', 'Up', 'Down', 'Peak before', 'After upload', 'After both'],
      ['Folder', ...(await upAndDown({ DOWNLOAD_STORE: temporaryFolder() }, file, sha256))],
    ];
    if (s3Url) {
      const s3 = await createS3Store();
      const DOWNLOAD_STORE = s3.RELEASE_STORE.replace(/releases$/, 'downloads');
      rows.push(['S3', ...(await upAndDown({ ...s3, DOWNLOAD_STORE }, file, sha256))]);
    }
    console.log(`${formatTable(rows)}\n`);
  } finally {
    await rm(file, { force: true });
  }
}
