// What a page shows is kept in its URL as plain text, so that a link to it is readable and can be passed on.

type Search = Record<string, string | undefined>;

export const deliverySearch = [
  'webhookId',
  'status',
  'processing',
  'event',
  'eventId',
  'since',
  'until',
  'page',
] as const;

export const parseSearch = (query: string): Search => Object.fromEntries(new URLSearchParams(query));

export function stringifySearch(search: Search): string {
  const given = Object.entries(search).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

/** Declares a route's parameters. */
export const textSearch =
  <Name extends string>(...names: Name[]) =>
  (search: Record<string, unknown>) =>
    Object.fromEntries(
      names.filter((name) => name in search).map((name) => [name, search[name] || undefined]),
    ) as {
      [Key in Name]?: string;
    };
