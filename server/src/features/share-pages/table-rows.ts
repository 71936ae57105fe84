import type { MarkdownIt } from 'markdown-it';

/**
 * A markdown-it plugin that keeps each table row as one token, with a line for each cell. The usual three tokens a cell
 * take a hundred times the memory of the file.
 */
export function compactRows(markdown: MarkdownIt): void {
  markdown.block.State = class extends markdown.block.State {
    override push(type: string, tag: string, nesting: -1 | 0 | 1) {
      const token = super.push(type, tag, nesting);
      if (type !== 'tr_close') return token;

      const parts = this.tokens.splice(this.tokens.findLastIndex((part) => part.type === 'tr_open'));
      const cells = parts.filter((part) => part.nesting === 1).slice(1);
      const texts = parts.filter((part) => part.type === 'inline');
      const row = super.push('row', cells[0]!.tag, 0);
      row.content = texts.map(({ content }) => content).join('\n');
      row.info = cells.map((cell) => cell.attrGet('style')?.toString().replace('text-align:', '')).join();
      return token;
    }
  };

  markdown.renderer.rules.row = (tokens, index, _options, env) => {
    const { tag, content, info } = tokens[index]!;
    const sides = info.split(',');
    const cells = content.split('\n').map((text, column) => {
      // The page's policy forbids the style attribute that would align a cell.
      const align = sides[column] ? ` align="${sides[column]}"` : '';
      return `<${tag}${align}>${markdown.renderInline(text, env)}</${tag}>`;
    });
    return `<tr>${cells.join('')}</tr>\n`;
  };
}
