import { Client, type ClientConfig } from 'pg';
import { SECOND } from '../platform/clock.ts';
import { randomSuffix } from '../platform/ids.ts';
import type { Logger } from '../platform/logger.ts';
import type { PullListener } from './database.ts';
import { settingsFor } from './postgres-connection.ts';
import { statement, type Sql } from './statement.ts';

const CHANNEL = 'pagedrop_work';
const QUIET_MS = 10;
/** A node's own dispatcher hears of work at once. The others are then told only so that they can share a backlog. */
const SHARE_EVERY_MS = 100;
/** A notification holds 8,000 bytes. Beyond this many webhooks, it says "all". */
const MAX_NAMED = 400;
const notify = statement({ payload: 'text' }, `select pg_notify('${CHANNEL}', :payload)`).returning();

type Payload = [node: string, isDue: boolean, pullable: number[] | null];

/** Tells every node that deliveries are due, or can be pulled. A lost signal only delays them until the next poll or pull. */
export class WorkSignal {
  readonly #config: ClientConfig;
  readonly #sql: Sql;
  readonly #log: Logger;
  readonly #node = randomSuffix();
  #listener: (() => void) | undefined;
  #pullListener: PullListener | undefined;
  #client: Client | undefined;
  #reconnect: NodeJS.Timeout | undefined;
  #quiet: NodeJS.Timeout | undefined;
  #shareSoon: NodeJS.Timeout | undefined;
  // What other nodes are yet to be told.
  #isDue = false;
  readonly #pullable = new Set<number>();
  #closed = false;

  constructor(config: ClientConfig, sql: Sql, log: Logger) {
    this.#config = config;
    this.#sql = sql;
    this.#log = log;
  }

  /** Sent after the commit, not in it: a transaction that notifies holds a server-wide lock while it syncs. */
  send(): void {
    this.#listener?.();
    if (this.#listener) this.#shareSoon ??= setTimeout(() => this.#sendDue(), SHARE_EVERY_MS);
    else this.#sendDue();
  }

  #sendDue(): void {
    this.#shareSoon = undefined;
    this.#isDue = true;
    if (!this.#quiet) this.#notify();
  }

  sendPullable(webhookNos: number[]): void {
    this.#pullListener?.(webhookNos);
    for (const no of webhookNos) this.#pullable.add(no);
    if (!this.#quiet) this.#notify();
  }

  async listen(listener: () => void): Promise<void> {
    this.#listener = listener;
    if (!this.#client) await this.#connect();
  }

  async listenForPullable(listener: PullListener): Promise<void> {
    this.#pullListener = listener;
    if (!this.#client) await this.#connect();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#reconnect);
    clearTimeout(this.#quiet);
    clearTimeout(this.#shareSoon);
    await this.#client?.end();
  }

  #notify(): void {
    const payload: Payload = [
      this.#node,
      this.#isDue,
      this.#pullable.size > MAX_NAMED ? null : [...this.#pullable],
    ];
    this.#isDue = false;
    this.#pullable.clear();
    this.#sql
      .run(notify, { payload: JSON.stringify(payload) })
      .catch((err) => this.#log.debug({ err }, 'could not wake other nodes'));
    this.#quiet = setTimeout(() => {
      this.#quiet = undefined;
      if (this.#isDue || this.#pullable.size > 0) this.#notify();
    }, QUIET_MS);
  }

  async #connect(): Promise<void> {
    const client = (this.#client = new Client(this.#config));
    const lost = (err: unknown) => this.#log.warn({ err }, 'lost the wake-up connection; reconnecting');
    client.on('error', lost);
    client.on('notification', ({ payload }) => {
      // An earlier version, or an operator's own NOTIFY, says only that something is due.
      const [node, isDue, pullable] = payload?.startsWith('["')
        ? (JSON.parse(payload) as Payload)
        : ['', true, null];
      if (node === this.#node) return;
      if (isDue) this.#listener?.();
      this.#pullListener?.(pullable);
    });
    client.once('end', () => {
      if (!this.#closed) this.#reconnect = setTimeout(() => void this.#connect(), SECOND);
    });
    try {
      await client.connect();
      await client.query(settingsFor('session'));
      await client.query(`listen ${CHANNEL}`);
      this.#listener?.();
      this.#pullListener?.(null);
    } catch (err) {
      lost(err);
      await client.end();
    }
  }
}
