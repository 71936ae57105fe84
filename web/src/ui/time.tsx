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
