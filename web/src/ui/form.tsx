import { Stack } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { t } from 'i18next';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { fieldErrors } from '../app/failure.ts';
import { FailureNotice } from './notice.tsx';

export const required = (value: string): string | null => (value.trim() ? null : t('common.required'));

interface Props<Values> {
  form: UseFormReturnType<Values>;
  onSubmit: (values: Values) => void;
  /** Of the latest submission. It is shown at its fields, or else above the buttons. */
  error: unknown;
  buttons: ReactNode;
  children: ReactNode;
}

export function Form<Values extends object>({ form, onSubmit, error, buttons, children }: Props<Values>) {
  const element = useRef<HTMLFormElement>(null);
  // Waits for the faults to be drawn. One may lie in a part of the form that is folded away.
  const focusFirstFault = () =>
    setTimeout(() => {
      const fault = element.current?.querySelector('.mantine-InputWrapper-error');
      fault?.closest('details')?.setAttribute('open', '');
      fault?.parentElement?.querySelector<HTMLElement>('input, textarea')?.focus();
    });
  const showFaults = useEffectEvent((error: unknown) => {
    form.setErrors(fieldErrors(error));
    focusFirstFault();
  });
  useEffect(() => {
    if (error) showFaults(error);
  }, [error]);

  const isAtField = Object.keys(fieldErrors(error)).some((field) => field in form.values);
  return (
    <form ref={element} noValidate onSubmit={form.onSubmit((values) => onSubmit(values), focusFirstFault)}>
      <Stack gap={18}>
        {children}
        {!isAtField && <FailureNotice error={error} />}
        {buttons}
      </Stack>
    </form>
  );
}
