export const STYLESHEET_PATH = '/s/page.css';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const SLICE = 1 << 20;

/** In slices, since one replace over millions of matches takes far more memory than its result. */
export function escapeHtml(text: string): string {
  let escaped = '';
  for (let start = 0; start < text.length; start += SLICE) {
    escaped += text.slice(start, start + SLICE).replaceAll(/[&<>"]/g, (special) => ENTITIES[special]!);
  }
  return escaped;
}

export const sharePath = (token: string): string => `/s/${token}`;
export const reportPath = (token: string): string => `${sharePath(token)}/report`;

export const htmlDocument = (title: string, kind: string, body: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${STYLESHEET_PATH}">
</head>
<body class="${kind}">
${body}
</body>
</html>
`;
