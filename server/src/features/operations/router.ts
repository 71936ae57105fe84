import { z } from 'zod';
import { version } from '../../platform/paths.ts';
import { publicProcedure, router } from '../../rpc/procedures.ts';

export const metaRouter = router({
  get: publicProcedure('GET /meta', 'Read the addresses that deliveries come from, and the version.')
    .output(
      z.object({
        egressIps: z.array(z.string()).describe('Addresses and CIDR ranges; empty if none are published.'),
        version: z.string(),
        publicUrl: z.string(),
      }),
    )
    .query(({ ctx: { services } }) => ({
      egressIps: services.config.egressIps,
      version,
      publicUrl: services.publicUrl(),
    })),
});
