// An application becomes a tenant, and its endpoints that tenant's webhooks.
import type { PageDrop, Webhook } from './pagedrop-api.ts';
import type { Outcome, Report } from './report.ts';
import type { Svix, SvixApplication, SvixEndpoint } from './svix-api.ts';
import { AS_SVIX, type Note, tenantIdOf, toTenant, toWebhook } from './translate.ts';

export interface Options {
  svix: Svix;
  pagedrop: PageDrop;
  report: Report;
  isAvailable: (eventType: string) => Promise<boolean>;
  tenantId: 'uid' | 'id';
  channelField: string;
}

async function availableTypes({ isAvailable }: Options, endpoint: SvixEndpoint, note: Note) {
  const names = (endpoint.eventTypes ?? endpoint.filterTypes)?.toSorted();
  if (!names) return null;
  const available: string[] = [];
  for (const name of names) {
    if (await isAvailable(name)) available.push(name);
    else note(`It no longer subscribes to ${name}, which couldn't be copied.`);
  }
  return available;
}

async function update(
  { pagedrop }: Options,
  webhook: Webhook,
  endpoint: SvixEndpoint,
  given: ReturnType<typeof toWebhook>,
  note: Note,
) {
  const path = `/webhooks/${webhook.id}`;
  const hidden = new Set(endpoint.sensitive.map((name) => name.toLowerCase()));
  const kept = Object.entries(webhook.headers).filter(([name]) => hidden.has(name.toLowerCase()));
  await pagedrop.write('PATCH', path, {
    ...given,
    // Whoever gave a transformed endpoint a template has resumed it.
    active: endpoint.isTransformed && !endpoint.disabled ? undefined : given.active,
    headers: { ...Object.fromEntries(kept), ...given.headers },
  });
  // The customer may hold either secret, so both sign, as they do in Svix after a rotation.
  if (webhook.rotation)
    note('A rotation is under way, so its secret was left alone. Finish that, and run again.');
  else if (await pagedrop.stageSecret(webhook, endpoint.secret)) {
    note('Its secret has changed. The old and the new one both sign until you finish the rotation.');
  }
}

async function copyEndpoints(
  options: Options,
  application: SvixApplication,
  tenant: string,
  existed: boolean,
) {
  const { svix, pagedrop, report, channelField } = options;
  const endpoints = await svix.endpoints(application);
  const unclaimed = new Map(
    (existed ? await pagedrop.webhooksOf(tenant) : []).map((each) => [each.id, each]),
  );

  async function copy(endpoint: SvixEndpoint, note: Note): Promise<Outcome> {
    const events = await availableTypes(options, endpoint, note);
    const given = toWebhook(endpoint, { events, channelField }, note);
    const settings = { ...given, ...AS_SVIX, tenant, secret: endpoint.secret };
    const webhook = await pagedrop.findOrCreateWebhook(settings, `svix:${endpoint.id}`, unclaimed.values());
    if (webhook === 'deleted') return 'deleted here since';
    const has = Object.keys(webhook?.headers ?? {}).map((name) => name.toLowerCase());
    for (const name of endpoint.sensitive.filter((name) => !has.includes(name.toLowerCase()))) {
      note(`Svix doesn't give out the value of its header ${name}. Add that header to the webhook.`);
    }
    if (!webhook) return 'created';
    unclaimed.delete(webhook.id);
    // What was changed in PageDrop stays, unless the endpoint has changed too.
    if (endpoint.updatedAt <= Date.parse(webhook.rotation?.startedAt ?? webhook.secretCreatedAt))
      return 'already there';
    await update(options, webhook, endpoint, given, note);
    return 'updated';
  }

  for (const endpoint of endpoints) {
    // The rest of a URL may be a secret.
    const subject = `endpoint ${endpoint.uid ?? endpoint.id} (${URL.parse(endpoint.url)?.host}) of ${tenant}`;
    await report.copy('endpoints', subject, (note) => copy(endpoint, note));
  }
  for (const id of unclaimed.keys()) {
    report.noteOn(`webhook ${id} of ${tenant}`)(
      'It matches no endpoint that was copied. If it was deleted in Svix, delete it here.',
    );
  }
}

export async function copyApplication(options: Options, application: SvixApplication): Promise<void> {
  const { pagedrop, report } = options;
  let tenant = application.id;
  let existed = false;
  const isCopied = await report.copy(
    'applications',
    `application ${application.uid ?? tenant}`,
    async (note) => {
      const wanted = options.tenantId === 'uid' ? tenantIdOf(application, note) : tenant;
      const fields = toTenant(application, note);
      // An application may have been given its uid since an earlier run.
      for (tenant of new Set([wanted, application.id])) {
        existed = await pagedrop.hasTenant(tenant);
        if (existed && tenant !== wanted)
          note(`It was imported before as the tenant ${tenant}, and stays so.`);
        if (existed) return 'already there';
      }
      await pagedrop.write('PUT', `/tenants/${(tenant = wanted)}`, fields);
      return 'created';
    },
  );
  if (isCopied) await copyEndpoints(options, application, tenant, existed);
}
