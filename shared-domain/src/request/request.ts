import type { AnswerOf, ApiOperation, Problem } from '../core/api';
import { ApiError } from './api-error';
import type { OptionsArgument, RequestOptions } from './options';

/** Any method and path, whether or not the API offers it. */
export type Operation = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`;

/** @deprecated Nothing is checked when the caller names the answer. Leave the type out. */
export function request<Answer = never>(
  host: { apiUrl: string },
  // Without this, a call that the next signature refuses would be accepted here.
  operation: [Answer] extends [never] ? never : Operation,
  options?: RequestOptions,
): Promise<NoInfer<Answer>>;
/**
 * Calls the API. Write the operation as one string literal: the options and the answer take their
 * types from it, and the build reads it to record what a module needs.
 */
export function request<Op extends ApiOperation>(
  host: { apiUrl: string },
  operation: Op,
  ...options: OptionsArgument<Op>
): Promise<AnswerOf<Op>>;
export async function request(
  host: { apiUrl: string },
  operation: Operation,
  options: RequestOptions = {},
): Promise<unknown> {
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
    if (response.status === 204) return undefined;
    return await (options.as === 'blob' ? response.blob() : response.json());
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
  const search = new URLSearchParams(
    given.flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)])),
  );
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
