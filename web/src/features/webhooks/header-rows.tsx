import { ActionIcon, Button, Group, Input, Stack, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { Plus, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { FormValues } from './form-values.ts';

export function HeaderRows({ form }: { form: UseFormReturnType<FormValues> }) {
  const { t } = useTranslation();
  return (
    <Input.Wrapper
      labelElement="div"
      label={t('webhookForm.headers')}
      description={t('webhookForm.headersHint')}
      error={form.errors.headers}
    >
      <Stack gap={8} my={6} align="flex-start">
        {form.values.headers.map(({ isStored }, index) => (
          <Group key={index} gap={8} w="100%" wrap="nowrap">
            <TextInput
              flex={2}
              aria-label={t('webhookForm.headerName')}
              placeholder={t('webhookForm.headerName')}
              readOnly={isStored}
              {...form.getInputProps(`headers.${index}.name`)}
            />
            <TextInput
              flex={3}
              aria-label={t('webhookForm.headerValue')}
              placeholder={t(isStored ? 'webhookForm.headerKept' : 'webhookForm.headerValue')}
              autoComplete="off"
              {...form.getInputProps(`headers.${index}.value`)}
            />
            <ActionIcon
              aria-label={t('webhookForm.removeHeader')}
              onClick={() => form.removeListItem('headers', index)}
            >
              <X />
            </ActionIcon>
          </Group>
        ))}
        <Button
          leftSection={<Plus />}
          onClick={() => form.insertListItem('headers', { name: '', value: '', isStored: false })}
        >
          {t('webhookForm.addHeader')}
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}
