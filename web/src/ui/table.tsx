import { Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './table.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** In pixels. Columns without one share the rest, so no content ever moves a column. */
  width?: number;
  /** `detail` is left out on a phone; `actions` has no visible header. */
  kind?: 'detail' | 'actions';
  end?: boolean;
}

/** The class for a link that makes its whole row clickable. */
export const rowLink = classes.rowLink;

interface Props<Row> {
  label: string;
  columns: (Column<Row> | false)[];
  rows: Row[];
}

export function Table<Row extends { id: string }>({ label, columns: given, rows }: Props<Row>) {
  const columns = given.filter((column) => column !== false);
  return (
    <table className={classes.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ header, width, kind, end }) => (
            <th key={header} scope="col" style={{ width }} data-kind={kind} data-end={end}>
              {kind === 'actions' ? <VisuallyHidden>{header}</VisuallyHidden> : header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map(({ header, cell, kind, end }) => (
              <td key={header} data-kind={kind} data-end={end}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A cell's second line. */
export function Subline({ phoneOnly, children }: { phoneOnly?: boolean; children: ReactNode }) {
  return (
    <Text component="div" size="xs" c="dimmed" truncate hiddenFrom={phoneOnly ? 'sm' : undefined}>
      {children}
    </Text>
  );
}
