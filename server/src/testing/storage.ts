import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { inject, onTestFinished } from 'vitest';

export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'pagedrop-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

async function execute(serverUrl: string, sql: string): Promise<void> {
  const client = new Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** The settings for an empty database that lasts for this test. By default it is of the kind that the run is for. */
export async function emptyStorage(
  kind: string = inject('database'),
  serverUrl: string = inject('postgresUrl'),
): Promise<Record<string, string>> {
  const settings = { PAGEDROP_DATA_DIR: temporaryDirectory() };
  if (kind === 'sqlite') return settings;
  const name = `test_${randomBytes(8).toString('hex')}`;
  await execute(serverUrl, `create database ${name}`);
  return {
    ...settings,
    DATABASE_URL: Object.assign(new URL(serverUrl), { pathname: name }).href,
    PAGEDROP_MASTER_KEY: randomBytes(32).toString('base64'),
  };
}
