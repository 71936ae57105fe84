import { Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Field } from './json-schema.ts';
import { Rows } from './page.tsx';

export function FieldList({ fields }: { fields: Field[] }) {
  const { t } = useTranslation();
  return (
    <Rows>
      {fields.map(({ path, type, required, description }, index) => (
        <div key={index} style={{ overflowWrap: 'anywhere', paddingBlock: 8 }}>
          <Group gap="0 8px" align="baseline">
            <code style={{ fontWeight: 600 }}>{path}</code>
            <Text span size="xs" c="dimmed">
              {type}
              {!required && ` · ${t('common.optional').toLowerCase()}`}
            </Text>
          </Group>
          {description && (
            <Text size="xs" mt={2}>
              {description}
            </Text>
          )}
        </div>
      ))}
    </Rows>
  );
}
