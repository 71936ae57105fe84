import { Button, Group } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

/** The URL's `page` lists the cursors that led here, so there is a way back from any link. */
function useTrail(): string[] {
  return useSearch({ strict: false }).page?.split('~') ?? [];
}

export const useCursor = (): string | undefined => useTrail().at(-1);

export function Pager({ nextCursor }: { nextCursor: string | null }) {
  const { t } = useTranslation();
  const trail = useTrail();
  const search = useSearch({ strict: false });
  const navigate = useNavigate();
  const go = (cursors: string[]) => navigate({ to: '.', search: { ...search, page: cursors.join('~') } });
  if (trail.length === 0 && !nextCursor) return null;
  return (
    <Group justify="flex-end" gap={8}>
      {trail.length > 1 && <Button onClick={() => go([])}>{t('pager.newest')}</Button>}
      <Button disabled={trail.length === 0} onClick={() => go(trail.slice(0, -1))}>
        {t('pager.newer')}
      </Button>
      <Button disabled={!nextCursor} onClick={() => go([...trail, nextCursor!])}>
        {t('pager.older')}
      </Button>
    </Group>
  );
}
