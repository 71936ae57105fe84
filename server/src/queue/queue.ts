import type { Database } from '../db/database.ts';
import type { SecretBox } from '../platform/secret-box.ts';
import { AttemptTally } from './counts.ts';
import { EndpointCache } from './endpoints.ts';

/** What one node keeps for working on the queue. Everything that must hold across nodes is in the database. */
export interface Queue {
  readonly db: Database;
  readonly endpoints: EndpointCache;
  readonly tally: AttemptTally;
}

export const createQueue = (db: Database, secrets: SecretBox): Queue => ({
  db,
  endpoints: new EndpointCache(secrets),
  tally: new AttemptTally(),
});
