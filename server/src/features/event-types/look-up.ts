// Finds the types that events are published under.
import { LRUCache } from 'lru-cache';
import { batchedRead } from '../../db/batch.ts';
import { statement } from '../../db/statement.ts';
import { perServer, type SignedInContext } from '../../rpc/context.ts';

/** A type's schema, null if it has none, or undefined if there is no such type. */
type Schema = string | null | undefined;

const selectType = statement(
  { workspaceNo: 'int', name: 'text' },
  'select workspace_no, name, schema from event_type where workspace_no = :workspaceNo and name = :name',
).returning<{ workspaceNo: number; name: string; schema: string | null }>();

/** By "workspace name". */
const readSchema = perServer(({ db }) =>
  batchedRead(async (keys: string[]) => {
    const wanted = keys
      .map((key) => key.split(' '))
      .map(([no, name = '']) => ({ workspaceNo: Number(no), name }));
    const types = await db.sql.each(selectType, wanted);
    return new Map(types.map(({ workspaceNo, name, schema }) => [`${workspaceNo} ${name}`, schema]));
  }),
);

/** By "workspace version name". Never stale: each request presents the version that it has just read with its token. */
const knownTypes = perServer(
  () =>
    new LRUCache<string, { schema: string | null }>({
      maxSize: 4 * 1024 * 1024,
      sizeCalculation: ({ schema }) => 200 + (schema?.length ?? 0),
    }),
);

export function schemasOf(
  { services, caller }: SignedInContext,
  names: string[],
): Schema[] | Promise<Schema[]> {
  const { workspaceNo, catalogueVersion } = caller;
  const known = knownTypes(services);
  const keyOf = (name: string) => `${workspaceNo} ${catalogueVersion} ${name}`;
  const schemas = names.map((name) => known.get(keyOf(name))?.schema);
  if (!schemas.includes(undefined)) return schemas;
  return Promise.all(
    names.map(async (name) => {
      const schema = await readSchema(services)(`${workspaceNo} ${name}`);
      if (schema !== undefined && catalogueVersion !== undefined) known.set(keyOf(name), { schema });
      return schema;
    }),
  );
}
