import { Textarea, type TextareaProps } from '@mantine/core';
import { t } from 'i18next';
import { objectProblem } from './exact-json.ts';

export function CodeInput(props: TextareaProps) {
  return (
    <Textarea
      spellCheck={false}
      autoCapitalize="off"
      resize="vertical"
      styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: '0.78125rem' } }}
      {...props}
    />
  );
}

export function mustBeObject(text: string): string | null {
  const problem = objectProblem(text);
  return problem === null ? null : `${t('common.mustBeObject')} ${problem}`;
}

export const mayBeObject = (text: string): string | null => (text.trim() ? mustBeObject(text) : null);
