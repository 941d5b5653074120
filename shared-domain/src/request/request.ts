import type { Problem } from '../core/api/problem';
import { ApiError } from './api-error';

/**
 * A method and a path as the OpenAPI document spells them. Write it as one string literal: the
 * build reads these to record which operations a module needs.
 */
export type Operation = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`;

export interface RequestOptions {
  /** Values for the `{names}` in the path. */
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | null | undefined>;
  /** Sent as JSON. A file is sent as it is. */
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  timeoutMs?: number;
  /** `blob` for a download. */
  as?: 'json' | 'blob';
}

export async function request<Answer>(
  host: { apiUrl: string },
  operation: Operation,
  options: RequestOptions = {},
): Promise<Answer> {
  const { body, token, signal, timeoutMs = 30_000 } = options;
  const [method, template = ''] = operation.split(' ');
  const isFile = body instanceof Blob;
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(host.apiUrl + fillPath(template, options), {
      method,
      headers: {
        ...(body !== undefined && {
          'content-type': isFile ? 'application/octet-stream' : 'application/json',
        }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...options.headers,
      },
      body: isFile ? body : JSON.stringify(body),
      signal: signal ? firstOf(signal, timeout) : timeout,
    });
    if (!response.ok) throw await readProblem(response);
    if (response.status === 204) return undefined as Answer;
    return (await (options.as === 'blob' ? response.blob() : response.json())) as Answer;
  } catch (error) {
    if (error instanceof ApiError || signal?.aborted) throw error;
    throw timeout.aborted
      ? new ApiError(0, 'The shop took too long to answer. Please try again.')
      : new ApiError(0, 'The shop could not be reached. Check your connection and try again.');
  }
}

function fillPath(template: string, { params = {}, query = {} }: RequestOptions): string {
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

// AbortSignal.any needs iOS 17.4, and the trainers are sold for 17.2.
function firstOf(...signals: AbortSignal[]): AbortSignal {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) controller.abort(signal.reason);
    else signal.addEventListener('abort', () => controller.abort(signal.reason), { once: true });
  }
  return controller.signal;
}

async function readProblem(response: Response): Promise<ApiError> {
  // A proxy in front of the shop answers with HTML.
  const problem = (await response.json().catch(() => null)) as Partial<Problem> | null;
  const detail =
    typeof problem?.detail === 'string'
      ? problem.detail
      : `The shop answered ${response.status}. Please try again.`;
  return new ApiError(response.status, detail, problem?.code);
}
