import { type Field, fieldsOf, type Schema, sketchOf, typeOf } from '../../ui/json-schema.ts';

type Content = Record<string, { schema?: Schema }>;

interface Described {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

type Paths = Record<string, Record<string, Described>>;

export interface ApiDocument {
  servers: { url: string }[];
  paths: Paths;
  webhooks: Paths;
  components: { schemas: Record<string, Schema> };
}

export interface Operation extends Pick<Described, 'operationId' | 'summary' | 'description'> {
  tag: string;
  method: string;
  path: string;
  /** The security schemes that it takes; none if it is public. */
  access: string[];
  parameters: Field[];
  body: Field[];
  answer: Field[];
  /** Null for a request that PageDrop sends. */
  command: string | null;
}

const CREDENTIALS: Record<string, string> = {
  session: '-b cookies.txt',
  botToken: '-H "Authorization: Bearer $PAGEDROP_TOKEN"',
  metricsToken: '-H "Authorization: Bearer $PAGEDROP_METRICS_TOKEN"',
};

const jsonSchemaOf = (content: Content | undefined) => content?.['application/json']?.schema;

const accessOf = ({ security = [] }: Described) => security.flatMap(Object.keys);

function commandFor(method: string, url: string, described: Described): string {
  const body = jsonSchemaOf(described.requestBody?.content);
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${url.replaceAll(/\{(\w+)\}/g, (_, name: string) => `$${name.toUpperCase()}`)}`,
    described.operationId === 'auth.login' ? '-c cookies.txt' : CREDENTIALS[accessOf(described)[0] ?? ''],
    body && `--json '${JSON.stringify(sketchOf(body))}'`,
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}

function toOperations(paths: Paths, origin: string | null): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([name, described]) => {
      const { operationId, summary, description, tags, parameters = [], requestBody, responses } = described;
      const method = name.toUpperCase();
      return {
        operationId,
        summary,
        description,
        tag: tags[0]!,
        method,
        path,
        access: accessOf(described),
        parameters: parameters.map((parameter) => ({
          path: parameter.name,
          type: `${typeOf(parameter.schema)} · ${parameter.in}`,
          required: parameter.required ?? false,
          description: parameter.description,
        })),
        body: fieldsOf(jsonSchemaOf(requestBody?.content) ?? {}),
        answer: fieldsOf(jsonSchemaOf(responses['200']?.content) ?? {}),
        command: origin && commandFor(method, origin + path, described),
      };
    }),
  );
}

export const operationsOf = ({ paths, webhooks, servers }: ApiDocument): Operation[] => [
  ...toOperations(paths, servers[0]!.url),
  ...toOperations(webhooks, null),
];
