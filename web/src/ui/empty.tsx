import { Center, Group, Stack, Text } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from './page.tsx';

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: Props) {
  return (
    <Panel>
      <Stack align="center" gap={4} py={32} ta="center">
        <Center w={40} h={40} mb={8} bdrs={10} bg="var(--hover)" c="dimmed">
          <Icon />
        </Center>
        <Text fw={600}>{title}</Text>
        <Text size="sm" c="dimmed" maw="28rem">
          {text}
        </Text>
        {children && (
          <Group gap={8} mt={12}>
            {children}
          </Group>
        )}
      </Stack>
    </Panel>
  );
}
