import { isInternalHost } from '../outbound/addresses.ts';
import type { Answer } from '../outbound/client.ts';
import { statusLine } from '../outbound/failures.ts';
import { parseTarget } from '../outbound/target.ts';
import type { Finding } from './findings.ts';

export type Verdict = Pick<Finding, 'result' | 'detail' | 'received'>;

const quickMs = 1000;
const previewLength = 120;

/** An endpoint's words end up in terminals, where control characters would be commands. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ').trim();
}

function describe({ status, preview, durationMs, error }: Answer): string {
  if (status === null) return error?.message ?? '';
  const start = printable(preview).slice(0, previewLength).toWellFormed();
  return `${statusLine(status)} in ${durationMs} ms${start ? `: ${start}` : ''}`;
}

function verdict(result: Verdict['result'], detail: string, answer: Answer): Verdict {
  return { result, detail: printable(detail), received: printable(describe(answer)) };
}

/** A rate limit, a timeout or an unreachable endpoint says nothing about the request that met it. */
function inconclusive(answer: Answer, request: string): Verdict | null {
  const { status, error } = answer;
  const saysNothing = status === null ? error?.kind !== 'connection' : status === 408 || status === 429;
  if (!saysNothing) return null;
  return verdict('warn', `The check could not tell how ${request} is treated. ${error?.message}`, answer);
}

function reaction({ status }: Answer): string {
  return status === null ? 'a broken connection' : statusLine(status);
}

export function judgeValid(answer: Answer): Verdict {
  if (!answer.error) return verdict('pass', 'The endpoint accepted a correctly signed event.', answer);
  return verdict('fail', `A correctly signed event was not accepted. ${answer.error.message}`, answer);
}

export function judgeAcceptance(answer: Answer, request: string): Verdict {
  if (!answer.error) return verdict('pass', `The endpoint accepted ${request}.`, answer);
  return (
    inconclusive(answer, request) ??
    verdict('fail', `The endpoint met ${request} with ${reaction(answer)}, not a 2xx.`, answer)
  );
}

export function judgeRejection(answer: Answer, request: string): Verdict {
  if (!answer.error)
    return verdict('fail', `The endpoint answered ${request} with ${reaction(answer)}.`, answer);
  const unknown = inconclusive(answer, request);
  if (unknown) return unknown;
  const { status } = answer;
  if (status !== null && status >= 400 && status < 500) {
    return verdict('pass', `The endpoint refused ${request}.`, answer);
  }
  const hint = answer.error.kind === 'redirect' ? '' : ' It may be throwing an error.';
  return verdict('fail', `The endpoint met ${request} with ${reaction(answer)}, not a 4xx.${hint}`, answer);
}

export function judgeSpeed(valid: Answer): Verdict {
  if (valid.error?.kind === 'timeout') return verdict('fail', valid.error.message, valid);
  if (valid.error) return verdict('skip', 'Only an accepted event shows how quick the endpoint is.', valid);
  const took = `The endpoint answered in ${valid.durationMs} ms`;
  if (valid.durationMs <= quickMs) return verdict('pass', `${took}.`, valid);
  return verdict('warn', `${took}. Aim for under a second.`, valid);
}

export function judgeHttps(url: string, valid: Answer): Verdict {
  const target = parseTarget(url);
  if (typeof target === 'string') return verdict('fail', target, valid);
  if (!target.secure) {
    return isInternalHost(target.host)
      ? verdict('warn', 'The URL is plain HTTP, which will do only on a network that you trust.', valid)
      : verdict('fail', 'The URL is plain HTTP.', valid);
  }
  if (valid.error?.kind === 'tls') return verdict('fail', valid.error.message, valid);
  if (valid.status === null) return verdict('skip', 'No answer came, so TLS could not be judged.', valid);
  return verdict('pass', 'The endpoint answered over HTTPS, with a valid certificate.', valid);
}
