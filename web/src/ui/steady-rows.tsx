import { Box, Button, Center } from '@mantine/core';
import { useFocusWithin, useHover, useIntersection, useMergedRef } from '@mantine/hooks';
import { ArrowUp } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportPointing } from './steady-page.tsx';

interface Props<Row> {
  /** Newest first. */
  rows: Row[];
  /** Whether older rows follow these. */
  hasMore: boolean;
  children: (rows: Row[]) => ReactNode;
}

/**
 * Keeps live rows in place while someone points at them, tabs through them or has scrolled into them. Each row still
 * shows its latest state; new ones wait behind a button. Give it a `key` that changes with the query.
 */
export function SteadyRows<Row extends { id: string }>({ rows, hasMore, children }: Props<Row>) {
  const { t } = useTranslation();
  const { ref: hoverRef, hovered } = useHover<HTMLDivElement>();
  const { ref: focusRef, focused } = useFocusWithin<HTMLDivElement>();
  // The margin makes everything below the top of the window count as in view.
  const { ref: topRef, entry } = useIntersection({ rootMargin: '0px 0px 100000px 0px' });
  const ref = useMergedRef(hoverRef, focusRef);
  const isInUse = hovered || focused || entry?.isIntersecting === false;

  const [held, setHeld] = useState({ from: rows, shown: rows });
  const isHolding = isInUse && held.shown.length > 0;
  useReportPointing(isHolding && hovered);
  if (isHolding ? held.from !== rows : held.shown !== rows) {
    const latest = new Map(rows.map((row) => [row.id, row]));
    setHeld({ from: rows, shown: isHolding ? held.shown.map((row) => latest.get(row.id) ?? row) : rows });
  }

  const shownIds = new Set(held.shown.map(({ id }) => id));
  const firstShown = rows.findIndex(({ id }) => shownIds.has(id));
  const count = firstShown === -1 ? rows.length : firstShown;
  function showNew({ currentTarget }: MouseEvent<HTMLElement>) {
    // A button that is removed while focused would leave the rows held.
    currentTarget.blur();
    setHeld({ from: rows, shown: rows });
    entry?.target.scrollIntoView({ block: 'nearest' });
  }
  return (
    <div ref={ref}>
      <div ref={topRef} />
      <Box pos="sticky" top={64} h={0} style={{ zIndex: 2 }}>
        {count > 0 && (
          <Center>
            <Button variant="filled" radius="xl" leftSection={<ArrowUp />} onClick={showNew}>
              {t(firstShown === -1 && hasMore ? 'live.manyNew' : 'live.new', { count })}
            </Button>
          </Center>
        )}
      </Box>
      {children(held.shown)}
    </div>
  );
}
