import { readHeader } from '../../signing/headers.ts';
import { createVerifier, type HeaderSource, VerificationError } from '../../signing/index.ts';
import { type Report, reportChanges } from '../activity.ts';
import { withDeadline } from '../deadline.ts';
import type { Acceptance, Arrival } from '../inbox/accept.ts';
import type { Signers } from '../receipts/signers.ts';
import type { Settings } from '../settings.ts';
import { identify } from './identify.ts';
import { Refusal, tooLarge } from './refusal.ts';
import { createSourceCheck } from './sources.ts';

/** A sender is better served by a 503 than by its own timeout, which for PageDrop is 5 s. */
const STORE_DEADLINE_MS = 4000;

/** A request as any framework can describe it. */
export interface IncomingRequest {
  method: string;
  /** Without the query. Leave it out when a router has already matched the path. */
  path?: string;
  headers: HeaderSource;
  /** The address at the other end of the connection. */
  address?: string;
  /** Called only once the request has passed the cheaper checks. It should stop reading past `limit` bytes. */
  readBody(limit: number): Promise<Uint8Array>;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

type Keep = (arrival: Arrival) => Promise<Acceptance>;

const extraHeaders: Record<number, Record<string, string>> = {
  405: { allow: 'POST' },
  503: { 'retry-after': '5' },
};

function answer(status: number, content: object): Answer {
  const headers = { 'content-type': 'application/json', ...extraHeaders[status] };
  return { status, headers, body: JSON.stringify(content) };
}

/** Checks the settings at once. The result answers 2xx only after `keep` has put the event on disk. */
export function createEntrance(settings: Settings, signers: Signers | undefined, report: Report) {
  const { scheme, path, maxBodyBytes, allowFrom, trustedProxies } = settings;
  const verify = createVerifier(settings);
  const checkSource = allowFrom && createSourceCheck(allowFrom, trustedProxies);
  const trouble = reportChanges(report, 'storing an event');

  async function admit(request: IncomingRequest, keep: Keep): Promise<Answer> {
    const { headers } = request;
    checkSource?.(request.address, headers);
    if (path && request.path !== undefined && request.path !== path) {
      throw new Refusal(404, 'not_found', 'No webhooks are received on this path.');
    }
    if (request.method !== 'POST') throw new Refusal(405, 'method_not_allowed', 'Send webhooks with POST.');
    if (Number(readHeader(headers, 'content-length')) > maxBodyBytes) throw tooLarge(maxBodyBytes);
    const body = await request.readBody(maxBodyBytes);
    if (body.length > maxBodyBytes) throw tooLarge(maxBodyBytes);

    const { secretIndex, secretIndexes } = verify(body, headers);
    const event = identify(scheme, body, headers);
    const kept = keep({ ...event, delivery: signers?.deliveryOf(headers, secretIndexes) });
    let kind: Acceptance;
    try {
      kind = await withDeadline(kept, STORE_DEADLINE_MS, () => new Error('The database is not answering.'));
    } catch (error) {
      trouble.report(error);
      throw new Refusal(503, 'inbox_unavailable', 'The event could not be stored. Send it again later.');
    }
    trouble.clear();
    report({ kind, event, secretIndex });
    return answer(kind === 'duplicate' ? 200 : 202, { status: kind });
  }

  return (request: IncomingRequest, keep: Keep): Promise<Answer> =>
    admit(request, keep).catch((error: unknown) => {
      const { status, code, message } = toRefusal(error);
      if (status === 500) report({ kind: 'error', error, during: 'receiving a request' });
      else report({ kind: 'refused', status, code, message });
      return answer(status, { error: { code, message } });
    });
}

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (!(error instanceof VerificationError))
    return new Refusal(500, 'internal_error', 'The receiver failed.');
  return new Refusal(error.code === 'body_not_raw' ? 500 : 401, error.code, error.message);
}
