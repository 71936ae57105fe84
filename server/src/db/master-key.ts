import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { masterKeySchema, type Config } from '../platform/config.ts';
import { SecretBox } from '../platform/secret-box.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Database } from './database.ts';
import { Setting } from './entities/system.ts';

export const KEY_FINGERPRINT = 'master_key_fingerprint';

export const masterKeyFile = (config: Config): string => join(config.dataDirectory, 'master.key');

function findKey(config: Config, mayGenerate: boolean): Buffer {
  if (config.masterKey) return config.masterKey;
  const file = masterKeyFile(config);
  if (!existsSync(file)) {
    if (!mayGenerate) {
      throw new StartupError(
        `The master key that encrypts this database's secrets is missing. Put ${file} back, or set PAGEDROP_MASTER_KEY.`,
      );
    }
    writeFileSync(file, `${randomBytes(32).toString('base64')}\n`, { mode: 0o600, flag: 'wx', flush: true });
  }
  const key = masterKeySchema.safeParse(readFileSync(file, 'utf8').trim());
  if (!key.success) throw new StartupError(`${file} is damaged: it must hold the base64 of 32 bytes.`);
  return key.data;
}

/** Gives the box for this database's secrets. A new database takes on the key; any other must already have it. */
export function unlockSecrets(db: Database, config: Config): Promise<SecretBox> {
  return db.write(async ({ em }) => {
    const stored = await em.findOne(Setting, KEY_FINGERPRINT);
    const secrets = new SecretBox(findKey(config, !stored));
    const fingerprint = secrets.digest(KEY_FINGERPRINT);
    if (!stored) em.create(Setting, { name: KEY_FINGERPRINT, value: fingerprint });
    else if (stored.value !== fingerprint) {
      const source = config.masterKey ? 'PAGEDROP_MASTER_KEY' : masterKeyFile(config);
      throw new StartupError(
        `The master key in ${source} is not the one that encrypts this database's secrets.`,
      );
    }
    return secrets;
  });
}
