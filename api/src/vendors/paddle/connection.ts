import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, LogLevel, Paddle, type Environment } from '@paddle/paddle-node-sdk';
import { describeError } from '../../platform/describe-error';
import { PaddleRefusal, PaddleUnavailable, PaddleUnreached } from './errors';

export interface PaddleOptions {
  environment: 'sandbox' | 'production';
  /** Replaces the environment's address. */
  apiUrl?: string;
  apiKey: string;
  /** For each call. Ten seconds unless set. */
  timeoutMs?: number;
  /** Rejects to keep a call from being sent. */
  beforeCall?: () => Promise<void>;
}

export interface Connection {
  /** A call that is harmless to repeat, and so is tried twice. */
  read<Result>(call: (sdk: Paddle) => Promise<Result>): Promise<Result>;
  /** Paddle has no idempotency keys, so this is repeated only after a 429, which did nothing. */
  write<Result>(call: (sdk: Paddle) => Promise<Result>): Promise<Result>;
  /** A GET whose answer is wanted as Paddle wrote it. */
  readJson(path: string): Promise<unknown>;
}

const addresses = {
  sandbox: 'https://sandbox-api.paddle.com',
  production: 'https://api.paddle.com',
};

export function paddleAddress({ apiUrl, environment }: PaddleOptions): string {
  return apiUrl ?? addresses[environment];
}

/** `patienceMs` is how long one call may wait for Paddle's rate limit to lift. */
export function connect(options: PaddleOptions, patienceMs: number): Connection {
  const { apiKey, timeoutMs = 10_000 } = options;
  const url = paddleAddress(options);
  const sdk = new Paddle(apiKey, { environment: url as Environment, logLevel: LogLevel.none });
  let limitedUntil = 0;

  async function send<Result>(
    call: (sdk: Paddle) => Promise<Result>,
    retries: number,
  ): Promise<Result> {
    const giveUpAt = Date.now() + patienceMs;
    for (;;) {
      const wait = limitedUntil - Date.now();
      if (wait > 0 && limitedUntil > giveUpAt) {
        throw new PaddleUnreached('too many requests', Math.ceil(wait / 1000));
      }
      if (wait > 0) await sleep(wait);
      await options.beforeCall?.();
      try {
        return await withTimeout(call(sdk), timeoutMs);
      } catch (error) {
        if (error instanceof PaddleUnavailable) throw error;
        if (error instanceof ApiError && error.code === 'too_many_requests') {
          limitedUntil = Date.now() + (error.retryAfter || 1) * 1000;
        } else if (error instanceof ApiError && error.type !== 'api_error') {
          const fields = (error.errors ?? []).map(({ field, message }) => `${field}: ${message}`);
          throw new PaddleRefusal(error.code, [error.detail, ...fields].join('; '));
        } else if (retries-- === 0) {
          const Failure = neverConnected(error) ? PaddleUnreached : PaddleUnavailable;
          throw new Failure(describeError(error));
        }
      }
    }
  }

  async function getJson(path: string): Promise<unknown> {
    const response = await fetch(url + path, {
      headers: { authorization: `Bearer ${apiKey}` },
      signal: AbortSignal.timeout(timeoutMs),
    });
    const body = (await response.json()) as { error?: ConstructorParameters<typeof ApiError>[0] };
    if (body.error) throw new ApiError(body.error, Number(response.headers.get('retry-after')));
    return body;
  }

  return {
    read: (call) => send(call, 1),
    write: (call) => send(call, 0),
    readJson: (path) => send(() => getJson(path), 1),
  };
}

function neverConnected(error: unknown): boolean {
  const { cause } = Object(error) as { cause?: { code?: string } };
  const codes = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];
  return codes.includes(cause?.code ?? '');
}

// The SDK sets no timeout and takes no signal, so the call is left behind, not stopped.
function withTimeout<Result>(call: Promise<Result>, ms: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new PaddleUnavailable(`no answer in ${ms} ms`)), ms);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
