/** The values of `--scheme`, each with its key in the kit's `schemes`. */
export const senders = {
  pagedrop: 'pagedrop',
  'standard-webhooks': 'standardWebhooks',
  github: 'github',
  stripe: 'stripe',
} as const;

export interface InboxOptions {
  db: string;
  scheme: keyof typeof senders;
}

export interface ServeOptions extends InboxOptions {
  port: number;
  host: string;
  forward?: URL;
  maxAttempts?: number;
  receipts?: URL;
  allowFrom?: string[];
  trustedProxies?: string[];
}
