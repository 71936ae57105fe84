import { batch, fanOut, large, many, nodes, noRetry } from './batches.ts';
import { pulling, templated, waitingPulls } from './destinations.ts';
import { expiry, keptBytes, largeLog } from './event-log.ts';
import { features } from './features.ts';
import { history } from './history.ts';
import { isolation } from './isolation.ts';
import { latency } from './latency.ts';
import { operations } from './operations.ts';
import { https, ordered, slowReceiver } from './receivers.ts';
import { relay } from './relay.ts';
import { interfaces, single, visitCost, visits } from './single-requests.ts';
import { soak } from './soak.ts';
import { sources } from './sources.ts';
import { tenants } from './tenants.ts';
import { upgrade } from './upgrade.ts';

export const SCENARIOS = [
  batch,
  large,
  fanOut,
  many,
  noRetry,
  single,
  sources,
  visits,
  visitCost,
  latency,
  https,
  slowReceiver,
  ordered,
  templated,
  pulling,
  waitingPulls,
  isolation,
  history,
  largeLog,
  keptBytes,
  expiry,
  tenants,
  interfaces,
  nodes,
  operations,
  features,
  upgrade,
  relay,
  soak,
];
