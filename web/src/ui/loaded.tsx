import { Button, Skeleton, Stack, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureNotice } from './notice.tsx';

function Loading() {
  const { t } = useTranslation();
  return (
    <Stack gap={10} aria-busy>
      <VisuallyHidden>{t('common.loading')}</VisuallyHidden>
      {[1, 0.7, 0.4].map((opacity) => (
        <Skeleton key={opacity} h={40} opacity={opacity} />
      ))}
    </Stack>
  );
}

interface Props<Query extends { data: unknown }> {
  query: Query & { error: unknown; refetch: () => unknown };
  placeholder?: ReactNode;
  children: (data: NonNullable<Query['data']>) => ReactNode;
}

/** Shows a query's data. If reading it again fails, the old data stays, under a notice. */
export function Loaded<Query extends { data: unknown }>({ query, placeholder, children }: Props<Query>) {
  const { t } = useTranslation();
  const { data, error, refetch } = query;
  return (
    <>
      <FailureNotice
        error={error}
        actions={<Button onClick={() => refetch()}>{t('common.tryAgain')}</Button>}
      />
      {data ? children(data) : !error && (placeholder ?? <Loading />)}
    </>
  );
}
