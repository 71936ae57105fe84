import type { Db } from './schema.ts';

/** The same connection, but refusing statements once the transaction that it stands for is over. */
export function onlyWhile(tx: Db, isOpen: () => boolean): Db {
  return tx.withPlugin({
    transformQuery({ node }) {
      if (!isOpen()) throw new Error('This transaction is over. Await every statement inside its callback.');
      return node;
    },
    transformResult: async ({ result }) => result,
  });
}
