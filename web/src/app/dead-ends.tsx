import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Compass, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Empty } from '../ui/empty.tsx';
import { Page } from '../ui/page.tsx';

export function NotFound({ text }: { text?: string }) {
  const { t } = useTranslation();
  return (
    <Page title={t('notFound.title')}>
      <Empty icon={Compass} title={t('notFound.heading')} text={text ?? t('notFound.text')}>
        <Button component={Link} to="/">
          {t('notFound.home')}
        </Button>
      </Empty>
    </Page>
  );
}

export function Crashed() {
  const { t } = useTranslation();
  return (
    <Page title={t('crashed.title')}>
      <Empty icon={TriangleAlert} title={t('crashed.heading')} text={t('crashed.text')}>
        <Button onClick={() => location.reload()}>{t('crashed.reload')}</Button>
      </Empty>
    </Page>
  );
}
