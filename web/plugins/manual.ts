import { slug } from 'github-slugger';
import MarkdownIt from 'markdown-it';
import anchors from 'markdown-it-anchor';
import type { Plugin } from 'vite';

const markdown = new MarkdownIt().use(anchors, { slugify: (heading: string) => slug(heading) });

/** Where a link leads in the console. Null for the repository's other files, which it doesn't serve. */
function consoleAddress(href: string): string | null {
  if (/^(?:https?:|mailto:|#)/.test(href)) return href;
  const [, page, anchor = ''] = /^(?:\.\/)?([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
  return page ? `/manual/${page}${anchor}` : null;
}

export function renderPage(source: string): string {
  const tokens = markdown.parse(source, {});
  for (const token of tokens.flatMap((block) => block.children ?? [])) {
    if (token.type !== 'link_open') continue;
    const address = consoleAddress(String(token.attrGet('href')));
    token.attrs = address ? [['href', address]] : null;
  }
  // What scrolls sideways must be within the keyboard's reach.
  return markdown.renderer
    .render(tokens, markdown.options, {})
    .replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">');
}

/** Importing `page.md` gives its HTML, and `page.md?title` its first heading. */
export const manual = (): Plugin => ({
  name: 'manual',
  transform: {
    filter: { id: /\.md(?:\?title)?$/ },
    handler(source, id) {
      const value = id.endsWith('?title') ? /^# (.+)/m.exec(source)?.[1] : renderPage(source);
      return { code: `export default ${JSON.stringify(value)}`, map: null };
    },
  },
});
