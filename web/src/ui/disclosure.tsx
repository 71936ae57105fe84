import { Group, Stack } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import classes from './ui.module.css';

interface Props {
  summary: ReactNode;
  open?: boolean;
  /** A function is called only once the content is unfolded. */
  children: ReactNode | (() => ReactNode);
}

export function Disclosure({ summary, open, children }: Props) {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details className={classes.disclosure} open={open} onToggle={() => setOpened(true)}>
      <summary>
        <Group component="span" flex={1} miw={0} gap="2px 10px">
          {summary}
        </Group>
        <ChevronDown />
      </summary>
      <Stack pt={14} pb={4}>
        {typeof children === 'function' ? wasOpened && children() : children}
      </Stack>
    </details>
  );
}
