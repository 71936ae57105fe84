import type { Algorithm, Encoding } from './hmac.ts';
import type { KeyForm } from './secrets.ts';

export interface HeaderField {
  /** The header's name, in any case. Of several names, the first one present is read. */
  header: string | readonly string[];
  /** Set when the header holds a list. */
  separator?: string;
  /** Only entries that start with this count, and it is no part of their value. */
  prefix?: string;
}

/** Where a request states something: a header, or a dotted path into its JSON body. */
export type Source = HeaderField | { field: string };

export type TimestampFormat = 'seconds' | 'milliseconds' | 'iso';

/** How a sender signs with HMAC. */
export interface Scheme {
  /** The default `provider` of the receiver's inbox. */
  name: string;
  /** Default `sha256`. */
  algorithm?: Algorithm;
  /** Default `text`. */
  key?: KeyForm;
  /** What is signed: `{body}` once, with any of `{id}`, `{timestamp}` and literal text. */
  signedContent: string;
  signature: HeaderField & { encoding: Encoding };
  timestamp?: HeaderField & { format: TimestampFormat };
  id: Source;
  type?: Source;
}

const standardWebhooks: Scheme = {
  name: 'standard-webhooks',
  key: 'base64',
  signedContent: '{id}.{timestamp}.{body}',
  signature: {
    header: ['webhook-signature', 'svix-signature'],
    separator: ' ',
    prefix: 'v1,',
    encoding: 'base64',
  },
  timestamp: { header: ['webhook-timestamp', 'svix-timestamp'], format: 'seconds' },
  id: { header: ['webhook-id', 'svix-id'] },
  type: { field: 'type' },
};

// The type comes from the body because X-PageDrop-Event is not signed.
const pagedrop: Scheme = { ...standardWebhooks, name: 'pagedrop', type: { field: 'event' } };

/** `X-PageDrop-Signature` alone. It covers neither id nor time, so a captured request stays valid. */
const pagedropBodyOnly: Scheme = {
  name: 'pagedrop',
  signedContent: '{body}',
  signature: { header: 'x-pagedrop-signature', prefix: 'sha256=', encoding: 'hex' },
  id: { header: 'webhook-id' },
  type: { field: 'event' },
};

const github: Scheme = {
  name: 'github',
  signedContent: '{body}',
  signature: { header: 'x-hub-signature-256', prefix: 'sha256=', encoding: 'hex' },
  id: { header: 'x-github-delivery' },
  type: { header: 'x-github-event' },
};

const stripe: Scheme = {
  name: 'stripe',
  signedContent: '{timestamp}.{body}',
  signature: { header: 'stripe-signature', separator: ',', prefix: 'v1=', encoding: 'hex' },
  timestamp: { header: 'stripe-signature', separator: ',', prefix: 't=', format: 'seconds' },
  id: { field: 'id' },
  type: { field: 'type' },
};

export const schemes = { pagedrop, pagedropBodyOnly, standardWebhooks, github, stripe };
