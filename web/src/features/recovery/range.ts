import { useQuery } from '@tanstack/react-query';
import { type Inputs, trpcClient } from '../../app/api.ts';

export const KINDS = ['failed', 'skipped', 'unprocessed'] as const;

export type Range = Omit<Inputs['deliveries']['recover'], 'dryRun' | 'include'> & {
  include: (typeof KINDS)[number][];
};

/** How many deliveries a range holds. The dry run changes nothing, so here it is a query. */
export function useCount(range: Range, enabled: boolean) {
  return useQuery({
    queryKey: ['count', range],
    queryFn: async () =>
      range.include.length === 0
        ? 0
        : (await trpcClient.deliveries.recover.mutate({ ...range, dryRun: true })).count,
    enabled,
    gcTime: 0,
  });
}
