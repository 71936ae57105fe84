import { pino, type DestinationStream, type Logger } from 'pino';

export type { Logger };

/** Database errors quote their statement and its values, which may be users' data: the log keeps the cause alone. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: error.message.replace(/^(?:select|insert|update|delete)\b.* - /is, '').slice(0, 500),
    stack: error.stack?.split('\n').filter((line) => line.startsWith('    at ')),
  };
}

export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
