import { apiOperationsOf, type ApiOperations } from '@aerodeck/federation/release';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { describeError } from '../output';
import type { Settings } from '../settings/schema';
import { shopUrl } from '../settings/shop-settings';

/** What the API offers, from its OpenAPI document: a file, or else that of the running shop. */
export async function readApiOperations(settings: Settings, file?: string): Promise<ApiOperations> {
  const source = file ?? `${shopUrl(settings)}/api/openapi.json`;
  try {
    return apiOperationsOf(JSON.parse(await (file ? readFile(file, 'utf8') : download(source))));
  } catch (error) {
    const reason = error instanceof z.ZodError ? 'not an OpenAPI document' : describeError(error);
    throw new Error(`The API's operations could not be read from ${source} (${reason}).`, {
      cause: error,
    });
  }
}

async function download(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  return response.text();
}
