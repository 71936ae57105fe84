import { ActionIcon, Button, Group } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  text: string;
  label: string;
  /** Writes the label out, where copying is the main thing to do. */
  prominent?: boolean;
}

export function CopyButton({ text, label, prominent }: Props) {
  const { t } = useTranslation();
  const [copied, setCopied] = useState(false);
  const forget = useTimeout(() => setCopied(false), 2000);
  // Mantine's own hook needs navigator.clipboard, which a plain-HTTP origin lacks.
  async function onClick() {
    setCopied(await copy(text));
    forget.start();
  }
  const icon = copied ? <Check color="var(--good)" /> : <Copy />;
  const name = copied ? t('common.copied') : label;
  return prominent ? (
    <Button leftSection={icon} onClick={onClick}>
      {name}
    </Button>
  ) : (
    <ActionIcon size={24} aria-label={name} title={name} onClick={onClick}>
      {icon}
    </ActionIcon>
  );
}

export function Copyable({ text }: { text: string }) {
  const { t } = useTranslation();
  return (
    <Group component="span" display="inline-flex" gap={4} wrap="nowrap">
      <code>{text}</code>
      <CopyButton text={text} label={t('common.copyThis', { text })} />
    </Group>
  );
}
