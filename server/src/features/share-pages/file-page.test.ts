import { expect, test } from 'vitest';
import { filePage } from './file-page.ts';

const page = (source, fileName = 'a.md', fileKind = 'MARKDOWN') =>
  filePage({ token: 't', fileName, fileKind, source });

test.for([
  ['an aligned table', 'a|b\n-|-:\n1|**2**', '<td align="right"><strong>2</strong></td>'],
  [
    'a table with short rows, escaped bars and a reference defined later',
    '> |a|b|\n> |:-:|-|\n> |[c]\\|,|\n\n[c]: /d',
    '<tr><th align="center">a</th><th>b</th></tr>\n</thead>\n<tbody>\n<tr><td align="center"><a href="/d">c</a>|,</td><td></td></tr>',
  ],
  ['highlighted code', '```js\nlet a = "<";\n```', '<span class="hljs-string">&quot;&lt;&quot;</span>'],
  ['code in an unknown language', '```nothing\n<b>\n```', '&lt;b&gt;'],
  ['a task', '- [x] *done*', '<input type="checkbox" disabled checked><em>done</em>'],
  ['brackets outside a list', '[x] done', '<p>[x] done</p>'],
  ['a heading that can be linked to', '# A `b`\n# [A](x) b', '<h1 id="a-b-1">'],
  ['a reference defined later', '[a]\n\n[a]: https://example.com', '<a href="https://example.com">a</a>'],
  ['coloured terminal output', '\u001b[32m# Passed\u001b[0m', '>Passed</h1>'],
  ['a bare link', 'See https://example.com.', '<a href="https://example.com">'],
  ['front matter', '---\ntitle: A\n---\n# B', '<span class="hljs-attr">title:</span>'],
  ['formatting tags', '<details open><summary>A</summary>\n\nB<br>C</details>', 'B<br>C</details>'],
  ['any other tag as text', 'a List<String>', 'List&lt;String&gt;'],
])('Markdown shows %s', ([, source, html]) => {
  expect(page(source)).toContain(html);
});

test.for([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '<a href="javascript:alert(1)">a</a> [b](javascript:alert(1))',
  '<meta http-equiv="refresh" content="0;url=https://example.com">',
  '<form action="/api/users"><iframe src="/"></iframe></form>',
  '<p style="position:fixed">a</p><style>header{display:none}</style>',
  '```"><script>\na\n```',
])('%s does nothing in Markdown', (source) => {
  expect(page(source).split('<article')[1]).not.toMatch(
    /<(?:script|meta|form|iframe|style)|<[^>]*(?:onerror|style=|javascript:)/,
  );
});

test('text and file names stay text', () => {
  const html = page('<script>&amp;\r\n', '</title><script>.txt', 'TEXT');
  expect(html).toContain('<code>&lt;script&gt;&amp;amp;\n</code>');
  expect(html).not.toContain('<script');
});
