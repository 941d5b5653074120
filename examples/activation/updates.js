import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { call } from './shop.js';

export async function updates() {
  console.log(JSON.stringify(await call('/api/updates'), null, 2));
}

/** Asks for the link each time, because links expire. */
export async function download(file) {
  const { latest, notCovered } = await call('/api/updates');
  if (notCovered) console.log(`Version ${notCovered.version} is not covered by this licence.`);
  if (!latest) throw new Error('The shop has no version for this licence.');

  // Named by its checksum, so that the start of one version is never joined to the rest of another.
  const part = `${file}.${latest.sha256.slice(0, 12)}.part`;
  const have = existsSync(part) ? (await stat(part)).size : 0;
  if (have < latest.size) await fetchRest(latest.url, part, have);

  const hash = createHash('sha256');
  for await (const chunk of createReadStream(part)) hash.update(chunk);
  if (hash.digest('hex') !== latest.sha256) {
    await rm(part);
    throw new Error('The download was damaged, and has been deleted. Run this again.');
  }
  await rename(part, file);
  console.log(`Saved version ${latest.version} as ${file}.`);
}

async function fetchRest(url, part, have) {
  const response = await fetch(url, { headers: have > 0 ? { range: `bytes=${have}-` } : {} });
  if (!response.ok) throw new Error(`The download was refused with ${response.status}.`);
  // A proxy may ignore the range, and send the whole file.
  const resumes = response.status === 206;
  if (resumes) console.log(`Resuming after ${have} bytes.`);
  try {
    await pipeline(response.body, createWriteStream(part, { flags: resumes ? 'a' : 'w' }));
  } catch (cause) {
    if (cause.syscall === 'open') throw cause;
    throw new Error(`The download stopped: ${cause.message}. Run this again to resume.`, { cause });
  }
}
