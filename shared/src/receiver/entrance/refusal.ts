/** A request that the receiver turns away, with the answer that it gets. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const tooLarge = (limit: number) =>
  new Refusal(413, 'body_too_large', `The body is larger than the receiver's limit of ${limit} bytes.`);

export const alreadyRead = (fix: string) =>
  new Refusal(500, 'body_not_raw', `The body was read before it reached the webhook receiver. ${fix}`);

export const brokenOff = () =>
  new Refusal(400, 'body_incomplete', 'The connection closed before the body ended.');
