import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './code-block.module.css';
import { CopyButton } from './copy.tsx';

const MAX_COLOURED = 30_000;
const JSON_TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.eE+-]*|true|false|null)/;

function colourJson(text: string): ReactNode[] {
  return text.split(JSON_TOKEN).map((part, index) => {
    if (index % 2 === 0 || part.endsWith(':')) return part;
    return (
      <span key={index} className={part.startsWith('"') ? classes.string : classes.literal}>
        {part}
      </span>
    );
  });
}

interface Props {
  /** Says what the code is, above it. */
  title: ReactNode;
  code: string;
  json?: boolean;
  /** What the copy button gives, if that isn't what is shown. */
  original?: string;
  actions?: ReactNode;
}

export function CodeBlock({ title, code, json, original = code, actions }: Props) {
  const { t } = useTranslation();
  const shown = useMemo(() => (json && code.length < MAX_COLOURED ? colourJson(code) : code), [json, code]);
  return (
    <div className={classes.block}>
      <div className={classes.bar}>
        <div>{title}</div>
        {actions}
        <CopyButton text={original} label={t('common.copy')} />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <pre tabIndex={0}>
        <code>{shown}</code>
      </pre>
    </div>
  );
}
