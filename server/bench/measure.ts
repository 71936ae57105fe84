import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../../scripts/programs.js';
import { LoadClient } from './harness/load-client.ts';
import { summarizeProfiles } from './harness/profile.ts';
import { startReceiver } from './harness/receiver.ts';
import type { Options } from './options.ts';
import type { Figures, Run, Scenario } from './scenarios/scenario.ts';
import { PageDrop } from './systems/pagedrop.ts';
import { startPeer } from './systems/peer.ts';
import { isPageDrop, type SystemName } from './systems/system.ts';

const MAX_MINUTES = 20;

// A sync costs nothing in /tmp where that is memory, whereas /var/tmp is on disk.
process.env.TMPDIR ??= '/var/tmp';
const scratch = mkdtempSync(join(tmpdir(), 'pagedrop-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** One run: a new receiver, store and server, measured once and then removed. */
export async function measure(scenario: Scenario, name: SystemName, options: Options): Promise<Figures> {
  const directory = mkdtempSync(join(scratch, `${name}-`));
  const profiles = options.profile && join(options.profile, `${scenario.name}-${name}-${Date.now()}`);
  await using cleanup = new AsyncDisposableStack();
  cleanup.defer(() => rmSync(directory, { recursive: true }));
  if (profiles && isPageDrop(name)) cleanup.defer(() => say(summarizeProfiles(profiles)));

  const work = async () => {
    const receiver = cleanup.use(await startReceiver(directory));
    // Nothing else is inherited, least of all a DATABASE_URL of the caller's.
    const env = { NODE_ENV: 'production', NODE_EXTRA_CA_CERTS: receiver.certificate };
    const surroundings = { directory, env, cleanup };
    const nodeFlags = profiles ? ['--cpu-prof', `--cpu-prof-dir=${profiles}`] : [];
    const system = isPageDrop(name)
      ? await PageDrop.start(surroundings, { onPostgres: name === 'pagedrop-postgres', nodeFlags })
      : await startPeer(name, surroundings);

    const client = cleanup.use(new LoadClient(system.port));
    const run = { receiver, client, directory, seconds: options.seconds, scale: options.scale };
    const figures = await perform(scenario, { ...run, system });
    return client.overloads > 0
      ? { ...figures, 'requests answered 503 and sent again': client.overloads }
      : figures;
  };

  try {
    return await Promise.race([work(), giveUp()]);
  } catch (error) {
    const log = join(directory, 'server.log');
    if (existsSync(log)) say(`the end of the server's log:\n${readFileSync(log, 'utf8').slice(-2000)}`);
    throw error;
  }
}

function perform(scenario: Scenario, { system, ...run }: Run): Promise<Figures> {
  if ('onAny' in scenario) return scenario.onAny({ ...run, system });
  assert(system instanceof PageDrop);
  return scenario.onPageDrop({ ...run, system });
}

async function giveUp(): Promise<never> {
  await sleep(MAX_MINUTES * 60_000, null, { ref: false });
  throw new Error(`it was not over after ${MAX_MINUTES} minutes`);
}
