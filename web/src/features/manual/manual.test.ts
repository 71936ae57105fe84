import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { renderPage } from '../../../plugins/manual.ts';

const files = globSync(join(import.meta.dirname, '../../../../docs/*.md'));
const pages = new Map(files.map((file) => [basename(file, '.md'), renderPage(readFileSync(file, 'utf8'))]));

test('every link to a heading of the manual finds it', () => {
  const links = [...pages].flatMap(([from, html]) =>
    [...html.matchAll(/href="(?:\/manual\/([\w-]+))?#([^"]*)"/g)].map(([, to = from, anchor]) => ({
      from,
      to,
      anchor,
    })),
  );
  expect(links).not.toEqual([]);
  expect(links.filter(({ to, anchor }) => !pages.get(to)?.includes(`id="${anchor}"`))).toEqual([]);
});

test('a link to a file that the console does not serve becomes text, and markup stays text', () => {
  expect(renderPage('[code](../server/src/app.ts) <script>')).toBe('<p><a>code</a> &lt;script&gt;</p>\n');
});
