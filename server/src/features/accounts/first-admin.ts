import { z } from 'zod';
import type { Reader, Transaction } from '../../db/database.ts';
import { User } from '../../db/entities/accounts.ts';
import { Setting } from '../../db/entities/system.ts';
import { StartupError } from '../../platform/startup-error.ts';
import type { Services } from '../../rpc/context.ts';
import { ApiError, conflict } from '../../rpc/errors.ts';
import { hashSecret, newSecret } from './authenticate.ts';
import { email, newPassword } from './fields.ts';
import { hashPassword } from './passwords.ts';
import { openSession, type OpenedSession } from './sessions.ts';
import { insertUser, lockAccounts } from './users.ts';

const SETUP_TOKEN = 'setup_token';

export const needsSetup = async ({ em }: Reader): Promise<boolean> => (await em.count(User)) === 0;

/** Gives null if anyone, on any node, was first. */
async function insertFirstAdmin(tx: Transaction, actor: string | null, email: string, passwordHash: string) {
  await lockAccounts(tx);
  if (!(await needsSetup(tx))) return null;
  await tx.em.nativeDelete(Setting, SETUP_TOKEN);
  return insertUser(tx, actor, { email, passwordHash, role: 'admin' });
}

const adminSettings = z.object({ PAGEDROP_ADMIN_EMAIL: email, PAGEDROP_ADMIN_PASSWORD: newPassword });

export async function createConfiguredAdmin({ config, db }: Services): Promise<void> {
  if (!config.adminEmail || !(await needsSetup(db))) return;
  const { data, error } = adminSettings.safeParse({
    PAGEDROP_ADMIN_EMAIL: config.adminEmail,
    PAGEDROP_ADMIN_PASSWORD: config.adminPassword,
  });
  if (error) {
    throw new StartupError(error.issues.map(({ path, message }) => `${path.join()} ${message}`).join('\n'));
  }
  const passwordHash = await hashPassword(data.PAGEDROP_ADMIN_PASSWORD);
  await db.write((tx) => insertFirstAdmin(tx, null, data.PAGEDROP_ADMIN_EMAIL, passwordHash));
}

/** The same link on every node, until a user exists. Its token is a fragment, which no proxy's log sees. */
export async function setupLink(services: Services): Promise<string | null> {
  const { db, secrets } = services;
  // A start that writes nothing works on a full disk too.
  if (!(await needsSetup(db))) return null;
  const stored = await db.write(async (tx) => {
    await lockAccounts(tx);
    if (!(await needsSetup(tx))) return null;
    const earlier = await tx.em.findOne(Setting, SETUP_TOKEN);
    return earlier ?? tx.em.create(Setting, { name: SETUP_TOKEN, value: secrets.seal(newSecret()) });
  });
  return stored && `${services.publicUrl()}/setup#${secrets.open(stored.value)}`;
}

export async function setUp(
  { db, secrets }: Services,
  { token, email, password }: { token: string; email: string; password: string },
): Promise<OpenedSession> {
  const alreadyDone = conflict('PageDrop is already set up. Sign in instead.');
  const stored = await db.em.findOne(Setting, SETUP_TOKEN);
  if (!(await needsSetup(db))) throw alreadyDone;
  if (!stored || hashSecret(secrets.open(stored.value)) !== hashSecret(token)) {
    throw new ApiError('FORBIDDEN', 'This set-up link is not valid. Open the one that the server printed.');
  }
  const passwordHash = await hashPassword(password);
  return db.write(async (tx) => {
    const admin = await insertFirstAdmin(tx, email, email, passwordHash);
    if (!admin) throw alreadyDone;
    return openSession(tx, admin);
  });
}
