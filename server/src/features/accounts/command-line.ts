import { z } from 'zod';
import type { Database } from '../../db/database.ts';
import { User } from '../../db/entities/accounts.ts';
import { unlockSecrets } from '../../db/master-key.ts';
import { openDatabase } from '../../db/open.ts';
import { readConfig } from '../../platform/config.ts';
import { createLogger } from '../../platform/logger.ts';
import { StartupError } from '../../platform/startup-error.ts';
import { ApiError, invalidInput } from '../../rpc/errors.ts';
import { email, newPassword } from './fields.ts';
import { hashPassword } from './passwords.ts';
import { createUser, lockUser, setPassword } from './users.ts';

const ACTOR = 'command line';

const credentials = z.object({ email, password: newPassword });
type Credentials = z.infer<typeof credentials>;

async function withDatabase(given: Credentials, work: (db: Database, account: Credentials) => Promise<User>) {
  const { data: account, error } = credentials.safeParse(given);
  if (error) throw new StartupError(invalidInput(error).message);
  const config = readConfig(process.env);
  const db = await openDatabase(config, createLogger('warn'));
  try {
    await unlockSecrets(db, config);
    return await work(db, account);
  } catch (thrown) {
    throw thrown instanceof ApiError ? new StartupError(thrown.message) : thrown;
  } finally {
    await db.close();
  }
}

export const addUser = (email: string, password: string, role: User['role']): Promise<User> =>
  withDatabase({ email, password }, (db, account) => createUser(db, ACTOR, { ...account, role }));

export const resetPassword = (email: string, password: string): Promise<User> =>
  withDatabase({ email, password }, async (db, account) => {
    const user = await db.em.findOne(User, { email: account.email });
    if (!user) {
      throw new StartupError(
        `No user has the address ${account.email}. Check it, and PAGEDROP_DATA_DIR or DATABASE_URL.`,
      );
    }
    const passwordHash = await hashPassword(account.password);
    await db.write(async (tx) => setPassword(tx, ACTOR, await lockUser(tx, user.id), passwordHash));
    return user;
  });
