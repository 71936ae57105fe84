import { findKey, KEY_FINGERPRINT, wrongKey } from '../db/master-key.ts';
import { sqliteMigrations } from '../db/migrations/index.ts';
import { SecretBox } from '../platform/secret-box.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Header } from './format.ts';
import type { Finish, Job } from './job.ts';
import { restoreToPostgres } from './postgres-restore.ts';
import { readBatches, readHeader } from './read.ts';
import { restoreToSqlite } from './sqlite-restore.ts';
import { failUnsent } from './unsent.ts';

export interface Restored {
  header: Header;
  /** False if there is no master key here yet. The server won't start until there is. */
  hasKey: boolean;
  /** How many waiting deliveries were restored as failed. */
  failed: number;
}

/**
 * Fills an empty database from a backup, and brings it up to this release's schema: all of it, or nothing.
 * `isMove` says that the old server has sent nothing since the backup.
 */
export async function restoreBackup(job: Job, isMove = false): Promise<Restored> {
  const { config, file } = job;
  const header = await readHeader(job);
  if (header.migrations.some((name, index) => name !== sqliteMigrations[index]?.name)) {
    throw new StartupError(
      `${file} was made by a newer PageDrop (${header.version}). Upgrade, then restore it.`,
    );
  }
  const key = findKey(config);
  if (key && header.keyFingerprint && new SecretBox(key).digest(KEY_FINGERPRINT) !== header.keyFingerprint) {
    throw wrongKey(config, "this backup's");
  }
  const contents = { migrations: header.migrations, batches: readBatches(job, header) };
  let failed = 0;
  const finish: Finish = async (query) => {
    if (!isMove) failed = await failUnsent(query, Date.now());
  };
  await (config.databaseUrl
    ? restoreToPostgres(config.databaseUrl, contents, finish)
    : restoreToSqlite(config, contents, finish));
  return { header, hasKey: key !== undefined, failed };
}
