import type { reportReasons } from '@pagedrop/shared/events';
import type { PublicShare, Unavailable } from '../shares/by-token.ts';
import { MAX_DETAILS } from '../shares/reports.ts';
import { escapeHtml, htmlDocument, reportPath, sharePath } from './layout.ts';

const notice = (title: string, body: string) =>
  htmlDocument(title, 'notice', `<main><h1>${title}</h1>\n${body}</main>\n<footer>PageDrop</footer>`);

export const UNAVAILABLE: Record<
  Unavailable,
  { status: number; code: string; title: string; advice: string }
> = {
  missing: {
    status: 404,
    code: 'NOT_FOUND',
    title: 'Nothing is shared here',
    advice: 'The link may be incomplete, or its owner has deleted the share.',
  },
  expired: {
    status: 410,
    code: 'GONE',
    title: 'This share has expired',
    advice: 'Ask whoever sent you the link to extend it.',
  },
};

export const messagePage = (title: string, message: string): string =>
  notice(title, `<p>${escapeHtml(message)}</p>`);

const REASONS: Record<(typeof reportReasons)[number], string> = {
  spam: 'Spam or a scam',
  abuse: 'Abuse or harassment',
  copyright: 'Copyright infringement',
  other: 'Something else',
};

/** After a refusal, the form comes back with what was typed. */
export function reportForm({ token, fileName }: PublicShare, refusal = '', typed: unknown = {}): string {
  const { reason, details } = Object(typed) as { reason?: unknown; details?: unknown };
  const choices = Object.entries(REASONS).map(
    ([value, label]) =>
      `<label><input type="radio" name="reason" value="${value}" required${value === reason ? ' checked' : ''}>${label}</label>`,
  );
  return notice(
    'Report this share',
    `<p>Your report about <strong><bdi>${escapeHtml(fileName)}</bdi></strong> goes to whoever shared it. It doesn't say who you are.</p>
${refusal && `<p role="alert">${escapeHtml(refusal)}</p>`}
<form method="post" action="${reportPath(token)}">
<fieldset><legend>What is wrong?</legend>
${choices.join('\n')}
</fieldset>
<label for="details">Details <span>(optional)</span></label>
<textarea id="details" name="details" rows="4" maxlength="${MAX_DETAILS}">${typeof details === 'string' ? escapeHtml(details) : ''}</textarea>
<div class="actions"><button>Send report</button><a href="${sharePath(token)}">Back to the share</a></div>
</form>`,
  );
}

export const reportSentPage = ({ token }: PublicShare): string =>
  notice(
    'Thank you',
    `<p>Your report has been sent.</p>\n<a href="${sharePath(token)}">Back to the share</a>`,
  );
