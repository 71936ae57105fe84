import { Button } from '@mantine/core';
import { Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { trpc, type Webhook } from '../../app/api.ts';
import { notify, notifyFailure } from '../../ui/notice.tsx';

export function TestButton({ webhook }: { webhook: Webhook }) {
  const { t } = useTranslation();
  const test = trpc.webhooks.test.useMutation({
    onSuccess: () => notify(t('webhooks.testQueued')),
    onError: notifyFailure,
  });
  return (
    <Button
      variant="filled"
      leftSection={<Send />}
      disabled={!webhook.active}
      onClick={() => test.mutate({ id: webhook.id })}
    >
      {t('webhooks.test')}
    </Button>
  );
}
