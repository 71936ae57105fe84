import Slugger from 'github-slugger';
import MarkdownIt, { type Token } from 'markdown-it';
import xss from 'xss';
import type { Highlight } from './highlight.ts';
import { compactRows } from './table-rows.ts';

// The package's types don't show that its classes hang on its default export.
const { FilterXSS } = xss as unknown as typeof import('xss');

const FORMATTING = `b blockquote br caption code dd del dl dt em figcaption figure hr i ins kbd li mark pre q s samp
  small span strong sub summary sup tbody tfoot thead tr u ul var`;
const ALIGNABLE = 'div h1 h2 h3 h4 h5 h6 p table';

const allow = (tags: string, attributes: string[]) =>
  Object.fromEntries(tags.split(/\s+/).map((tag) => [tag, attributes]));

/** Keeps the formatting that READMEs use. Any other tag is shown as the text that it is. */
const rawHtml = new FilterXSS({
  whiteList: {
    ...allow(FORMATTING, []),
    ...allow(ALIGNABLE, ['align']),
    ...allow('td th', ['align', 'colspan', 'rowspan']),
    a: ['href', 'title', 'name', 'id'],
    abbr: ['title'],
    details: ['open'],
    img: ['src', 'alt', 'title', 'width', 'height', 'align'],
    ol: ['start'],
  },
});

const FRONT_MATTER = /^---\n([\w-]+:[^]*?\n)---(?:\n|$)/;
const TASK = /^\[([ xX])\]\s/;

export function renderMarkdown(source: string, highlight: Highlight): string {
  const markdown = new MarkdownIt({ html: true, linkify: true, highlight }).use(compactRows);
  const slugger = new Slugger();
  const env = {};
  const { rules } = markdown.renderer;

  // Each run of text is parsed only when it is written out, so a long file's tokens never all exist at once.
  markdown.core.ruler.before('inline', 'defer', ({ tokens, inlineMode }) => {
    if (!inlineMode) for (const token of tokens) if (token.type === 'inline') token.type = 'deferred';
  });
  rules.paragraph_open = (tokens, index) => (tokens[index]!.hidden ? '' : '<p>');
  rules.deferred = (tokens, index) => {
    const { content } = tokens[index]!;
    const opensItem =
      tokens[index - 1]?.type === 'paragraph_open' && tokens[index - 2]?.type === 'list_item_open';
    const task = opensItem && TASK.exec(content);
    if (!task) return markdown.renderInline(content, env);
    const box = `<input type="checkbox" disabled${task[1] === ' ' ? '' : ' checked'}>`;
    return `<label class="task">${box}${markdown.renderInline(content.slice(4), env)}</label>`;
  };

  const plainText = ({ content }: Token) =>
    (markdown.parseInline(content, env)[0]?.children ?? [])
      .map((part) => (part.type === 'text' || part.type === 'code_inline' ? part.content : ''))
      .join('');
  rules.heading_open = (tokens, index) =>
    `<${tokens[index]!.tag} id="${slugger.slug(plainText(tokens[index + 1]!))}">`;

  rules.html_block = rules.html_inline = (tokens, index) => rawHtml.process(tokens[index]!.content);
  rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
  rules.table_close = () => '</table></div>\n';

  return markdown.render(source.replace(FRONT_MATTER, '~~~~~~yaml\n$1~~~~~~\n'), env);
}
