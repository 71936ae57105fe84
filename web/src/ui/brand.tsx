import { Group, Text } from '@mantine/core';

export function Brand() {
  return (
    <Group gap={9}>
      <img src="/icon.svg" alt="" width={24} height={24} />
      <Text span size="lg" fw={650} lts="-0.02em" c="var(--text)">
        PageDrop
      </Text>
    </Group>
  );
}
