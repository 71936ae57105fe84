import { useTranslation } from 'react-i18next';
import { Page } from '../../ui/page.tsx';
import { DeliveryLog, ExportButton } from './delivery-log.tsx';

export function DeliveriesPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.deliveries')} description={t('deliveries.description')} actions={<ExportButton />}>
      <DeliveryLog />
    </Page>
  );
}
