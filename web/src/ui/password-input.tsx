import { PasswordInput as Input, type PasswordInputProps } from '@mantine/core';
import { t } from 'i18next';

export const longEnough = (password: string): string | null =>
  password.length >= 8 ? null : t('session.passwordRule');

export function PasswordInput(props: PasswordInputProps) {
  return (
    <Input
      autoComplete="new-password"
      aria-invalid={Boolean(props.error)}
      visibilityToggleButtonProps={{ 'aria-label': t('session.reveal') }}
      {...props}
    />
  );
}
