import { TextInput, type TextInputProps } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { useState } from 'react';
import { formatDate, formatRelative } from './format.ts';

export function Time({ at }: { at: string }) {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const clock = { hour: '2-digit', minute: '2-digit', second: '2-digit' } as const;
  return (
    <time dateTime={at} title={at}>
      {formatDate(at, { year, month: 'short', day: 'numeric', ...clock })}
    </time>
  );
}

export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 1000, { autoInvoke: true });
  return now;
}

export function RelativeTime({ at }: { at: string }) {
  const now = useNow();
  return (
    <time dateTime={at} title={formatDate(at, { dateStyle: 'medium', timeStyle: 'long' })}>
      {formatRelative(at, now)}
    </time>
  );
}

function toLocal(iso = ''): string {
  const time = new Date(iso);
  if (Number.isNaN(time.getTime())) return '';
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

type Props = Omit<TextInputProps, 'value' | 'onChange'> & {
  value: string | undefined;
  onChange: (iso: string | undefined) => void;
};

/** Edits an instant in the browser's time zone. */
export function TimeInput({ value, onChange, ...props }: Props) {
  return (
    <TextInput
      {...props}
      type="datetime-local"
      max="9999-12-31T23:59"
      // Uncontrolled, as a value written back would wipe a date that is half typed.
      defaultValue={toLocal(value)}
      onChange={({ target }) => onChange(target.value ? new Date(target.value).toISOString() : undefined)}
    />
  );
}
