export type VerificationErrorCode =
  /** Set-up faults: the receiver's to fix. */
  | 'invalid_secret'
  | 'invalid_options'
  | 'body_not_raw'
  /** Faults of the request. The two about time are raised only once the signature has matched. */
  | 'missing_header'
  | 'malformed_header'
  | 'signature_mismatch'
  | 'timestamp_too_old'
  | 'timestamp_too_new';

/** The only error that signing and verifying throw. Branch on `code`; messages never quote a secret or a header. */
export class VerificationError extends Error {
  override readonly name = 'VerificationError';
  readonly code: VerificationErrorCode;

  constructor(code: VerificationErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
