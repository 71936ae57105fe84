import { Stack, Text } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Tone } from './pill.tsx';
import classes from './ui.module.css';

export function Mark({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <span className={classes.mark} data-tone={tone}>
      {children}
    </span>
  );
}

/** Takes list items, each a mark followed by its content. */
export function Timeline({ children }: { children: ReactNode }) {
  return <ol className={classes.steps}>{children}</ol>;
}

interface Step {
  title: string;
  text: string;
  /** Shown only while this is the current step. */
  content?: ReactNode;
}

export function Steps({ steps, current }: { steps: Step[]; current: number }) {
  const { t } = useTranslation();
  return (
    <Timeline>
      {steps.map(({ title, text, content }, index) => (
        <li key={title} aria-current={index === current ? 'step' : undefined}>
          <Mark tone={index < current ? 'good' : index === current ? 'info' : 'quiet'}>
            {index < current ? <Check aria-label={t('common.done')} /> : index + 1}
          </Mark>
          <Stack gap={12}>
            <div>
              <Text fw={600} lh="1.5rem">
                {title}
              </Text>
              <Text size="sm" c="dimmed" maw="46rem">
                {text}
              </Text>
            </div>
            {index === current && content}
          </Stack>
        </li>
      ))}
    </Timeline>
  );
}
