import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { masterKeySchema, type Config } from '../platform/config.ts';
import { SecretBox } from '../platform/secret-box.ts';
import { StartupError } from '../platform/startup-error.ts';
import { syncName } from '../platform/sync-to-disk.ts';
import type { Database } from './database.ts';
import { Setting } from './entities/system.ts';

export const KEY_FINGERPRINT = 'master_key_fingerprint';

const masterKeyFile = (config: Config): string => join(config.dataDirectory, 'master.key');

export const masterKeySource = (config: Config): string =>
  config.masterKey ? 'PAGEDROP_MASTER_KEY' : masterKeyFile(config);

export const wrongKey = (config: Config, whose: string): StartupError =>
  new StartupError(
    `The master key in ${masterKeySource(config)} is not the one that encrypts ${whose} secrets.`,
  );

export function findKey(config: Config): Buffer | undefined {
  if (config.masterKey) return config.masterKey;
  const file = masterKeyFile(config);
  if (!existsSync(file)) return undefined;
  const key = masterKeySchema.safeParse(readFileSync(file, 'utf8').trim());
  if (!key.success) throw new StartupError(`${file} is damaged: it must hold the base64 of 32 bytes.`);
  return key.data;
}

function generateKey(config: Config): Buffer {
  const key = randomBytes(32);
  writeFileSync(masterKeyFile(config), `${key.toString('base64')}\n`, {
    mode: 0o600,
    flag: 'wx',
    flush: true,
  });
  syncName(masterKeyFile(config));
  return key;
}

/** Gives the box for this database's secrets. A new database takes on the key; any other must already have it. */
export function unlockSecrets(db: Database, config: Config): Promise<SecretBox> {
  return db.write(async ({ em }) => {
    const stored = await em.findOne(Setting, KEY_FINGERPRINT);
    const key = findKey(config);
    if (stored && !key) {
      throw new StartupError(
        `The master key that encrypts this database's secrets is missing. Put ${masterKeyFile(config)} back, or set PAGEDROP_MASTER_KEY.`,
      );
    }
    const secrets = new SecretBox(key ?? generateKey(config));
    const fingerprint = secrets.digest(KEY_FINGERPRINT);
    if (!stored) em.create(Setting, { name: KEY_FINGERPRINT, value: fingerprint });
    else if (stored.value !== fingerprint) throw wrongKey(config, "this database's");
    return secrets;
  });
}
