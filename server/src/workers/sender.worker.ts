import { parentPort, workerData } from 'node:worker_threads';
import type { SenderSettings, Shipment } from '../dispatch/messages.ts';
import { Outbox } from '../dispatch/outbox.ts';
import { createOutboundClient } from '../outbound/client.ts';
import { createTargetGuard } from '../outbound/target-rules.ts';

const { targetRules, proxyUrl } = workerData as SenderSettings;
const client = createOutboundClient({ guard: createTargetGuard(targetRules), proxyUrl });
// As JSON, many small objects cross to another thread faster than they are cloned.
const outbox = new Outbox(client, (reports) => parentPort?.postMessage(JSON.stringify(reports)));

parentPort?.on('message', (shipment: Shipment) => outbox.accept(shipment));
