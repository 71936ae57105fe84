import { expect, test } from 'vitest';
import { startServer } from '../../testing/app.ts';
import { ADMIN } from '../../testing/client.ts';
import { emptyStorage } from '../../testing/storage.ts';

test('nodes that start together make one admin, and share the count of wrong passwords', async () => {
  const storage = await emptyStorage();
  const nodes = await Promise.all([startServer({ storage }), startServer({ storage })]);
  const admin = await nodes[1].nobody.signIn();
  expect((await admin.get('/api/users')).users).toHaveLength(1);

  const guesses = await Promise.all(
    Array.from({ length: 16 }, (_, n) =>
      nodes[n % 2].nobody.send('POST', '/api/auth/login', { ...ADMIN, password: `${n}` }),
    ),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
});
