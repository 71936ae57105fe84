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

function colourHttp(text: string): ReactNode[] {
  return text.split(/^([\w-]+:)(?= )/m).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className={classes.name}>
        {part}
      </span>
    ),
  );
}

const COLOURS = { json: colourJson, http: colourHttp };

interface Props {
  /** Says what the code is, above it. */
  title: ReactNode;
  code: string;
  language?: keyof typeof COLOURS;
  /** What the copy button gives, if that isn't what is shown. */
  original?: string;
  actions?: ReactNode;
}

export function CodeBlock({ title, code, language, original = code, actions }: Props) {
  const { t } = useTranslation();
  const shown = useMemo(
    () => (language && code.length < MAX_COLOURED ? COLOURS[language](code) : code),
    [language, code],
  );
  return (
    <div className={classes.block}>
      <div className={classes.bar}>
        <div>{title}</div>
        {actions}
        <CopyButton text={original} label={t('common.copy')} />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <pre tabIndex={0} data-language={language}>
        <code>{shown}</code>
      </pre>
    </div>
  );
}
