export { builtInEvents, fileKinds, reportReasons } from './built-in.ts';
export type { BuiltInEventName, EventData } from './built-in.ts';
export { receiptSchema } from './receipt.ts';
export type { Receipt } from './receipt.ts';
