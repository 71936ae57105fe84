// What the import reads from PageDrop and writes to it.
import { StartupError } from '../../platform/startup-error.ts';
import { type Answer, describeAnswer, type JsonApi, refusalIn } from '../json-api.ts';
import { LeftBehind } from './translate.ts';

interface Listed {
  id: string;
  url: string;
}

export interface Webhook extends Listed {
  headers: Record<string, null>;
  secretCreatedAt: string;
  rotation: { startedAt: string } | null;
}

function bodyOf<Body>(answer: Answer): Body {
  const refusal = refusalIn(answer);
  if (answer.status === 200 && answer.body) return answer.body as Body;
  if (refusal && [400, 409, 413, 422].includes(answer.status)) throw new LeftBehind(refusal.message);
  const fix = refusal && [401, 403].includes(answer.status) ? ' PAGEDROP_TOKEN must be an API key.' : '';
  throw new StartupError(describeAnswer(answer) + fix);
}

/** A refusal of one thing is a `LeftBehind`. Any other failure ends the import. */
export class PageDrop {
  readonly #api: JsonApi | undefined;
  readonly #isDryRun: boolean;

  /** A dry run writes nothing. Without an API, it takes PageDrop to be empty. */
  constructor(api: JsonApi | undefined, isDryRun: boolean) {
    this.#api = api;
    this.#isDryRun = isDryRun;
  }

  async #find<Body>(path: string): Promise<Body | undefined> {
    const answer = await this.#api?.('GET', `/api${path}`);
    return !answer || (answer.status === 404 && refusalIn(answer)) ? undefined : bodyOf<Body>(answer);
  }

  async write(method: string, path: string, body: object = {}): Promise<void> {
    if (!this.#isDryRun) bodyOf(await this.#api!(method, `/api${path}`, JSON.stringify(body)));
  }

  async eventTypes(): Promise<{ name: string; builtIn: boolean }[]> {
    const answer = await this.#api?.('GET', '/api/event-types');
    return answer ? bodyOf<{ eventTypes: { name: string; builtIn: boolean }[] }>(answer).eventTypes : [];
  }

  async hasTenant(id: string): Promise<boolean> {
    return (await this.#find(`/tenants/${id}`)) !== undefined;
  }

  async webhooksOf(tenant: string): Promise<Listed[]> {
    return (await this.#find<{ webhooks: Listed[] }>(`/webhooks?tenant=${tenant}`))?.webhooks ?? [];
  }

  /**
   * Gives the webhook that an earlier run made, or creates it and gives nothing. PageDrop keeps the key as long as the
   * tenant, so the import needs no record of its own. A dry run can't ask that way, and goes by the URL.
   */
  async findOrCreateWebhook(
    settings: { url: string },
    key: string,
    existing: IteratorObject<Listed>,
  ): Promise<Webhook | 'deleted' | undefined> {
    const id = this.#isDryRun
      ? existing.find(({ url }) => url === settings.url)?.id
      : await this.#create(settings, key);
    return id
      ? ((await this.#find<{ webhook: Webhook }>(`/webhooks/${id}`))?.webhook ?? 'deleted')
      : undefined;
  }

  async #create(settings: object, key: string): Promise<string | undefined> {
    const answer = await this.#api!('POST', '/api/webhooks', JSON.stringify(settings), {
      headers: { 'idempotency-key': key },
    });
    const earlier = answer.status === 409 && /\bwh_\w+/.exec(refusalIn(answer)?.message ?? '')?.[0];
    return earlier || void bodyOf(answer);
  }

  /** A secret can't be read back. Staging the one that a webhook has is refused, which tells that it is the same. */
  async stageSecret({ id }: Webhook, secret: string): Promise<boolean> {
    if (this.#isDryRun) return false;
    const answer = await this.#api!('POST', `/api/webhooks/${id}/rotation`, JSON.stringify({ secret }));
    if (answer.status === 400 && answer.text.includes('the webhook has now')) return false;
    return Boolean(bodyOf(answer));
  }
}
