import { extname } from 'node:path/posix';
import { stripVTControlCharacters } from 'node:util';
import type { FileKind } from '../../db/entities/shares.ts';
import { createHighlight } from './highlight.ts';
import { escapeHtml, htmlDocument, reportPath } from './layout.ts';
import { renderMarkdown } from './markdown.ts';
import { SANDBOX } from './policies.ts';

export interface FileToRender {
  token: string;
  fileName: string;
  fileKind: FileKind;
  source: string;
}

// In a frame, "#part" would otherwise load the share anew, and other sites would refuse to open.
const FRAME_PRELUDE = `<base href="about:srcdoc"><script>addEventListener('click', ({ target }) => {
const link = target.closest?.('a[href]'); if (/^https?:/.test(link?.href)) link.target = '_blank'; }, true)</script>`;

const BODIES: Record<FileKind, (file: FileToRender) => string> = {
  MARKDOWN: ({ source }) => `<article dir="auto">\n${renderMarkdown(source, createHighlight())}</article>`,
  TEXT: ({ source, fileName }) =>
    `<pre dir="auto"><code>${createHighlight()(source, extname(fileName).slice(1)) || escapeHtml(source)}</code></pre>`,
  // Framed, so that the file can't hide or forge the link for reporting it.
  HTML: ({ source, fileName }) =>
    `<iframe title="${escapeHtml(fileName)}" sandbox="${SANDBOX}" srcdoc="${escapeHtml(FRAME_PRELUDE + source)}"></iframe>`,
};

/** The bar comes first, where no tag that the file leaves open can swallow it. */
export function filePage(file: FileToRender): string {
  const lines = file.source.replaceAll(/\r\n?/g, '\n');
  // A saved log holds its terminal's colour codes, which a browser would print as litter.
  const source = file.fileKind === 'HTML' ? lines : stripVTControlCharacters(lines);
  const body = `<header><bdi>${escapeHtml(file.fileName)}</bdi><span>Shared with PageDrop</span>
<a href="${reportPath(file.token)}">Report</a></header>
<main lang="">${BODIES[file.fileKind]({ ...file, source })}</main>`;
  return htmlDocument(file.fileName, file.fileKind.toLowerCase(), body);
}
