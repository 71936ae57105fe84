import { randomUUID } from 'node:crypto';

/**
 * Webhooks, events and deliveries are keyed by a number that holds its creation time: milliseconds * 1024, counting
 * up from there. A time range is then a key range, and an id leads to its row without an index of its own.
 */
const NUMBERS_PER_MS = 1024;
const DIGITS = 11;

export const firstNumberAt = (ms: number): number => ms * NUMBERS_PER_MS;
export const timeOfNumber = (no: number): number => Math.floor(no / NUMBERS_PER_MS);

// Halves stay small integers, which V8 prints several times faster than a double.
const LOW = 36 ** 5;
const encode = (no: number): string =>
  Math.floor(no / LOW)
    .toString(36)
    .padStart(DIGITS - 5, '0') + ((no % LOW) | 0).toString(36).padStart(5, '0');

function numberedIds(prefix: string, suffix = '') {
  const shape = new RegExp(`^${prefix}_([0-9a-z]{${DIGITS}})${suffix}$`);
  return {
    format: (no: number): string => `${prefix}_${encode(no)}`,
    /** Gives 0, which no row has, for text that isn't such an id. */
    parse(id: string): number {
      const no = Number.parseInt(shape.exec(id)?.[1] ?? '', 36);
      return Number.isSafeInteger(no) ? no : 0;
    },
  };
}

export const workspaceIds = numberedIds('ws');
export const webhookIds = numberedIds('wh');
export const sourceIds = numberedIds('src');
export const deliveryIds = numberedIds('dlv');
/** Receivers deduplicate by event id, so it ends in a random part that keeps two installations apart. */
export const eventIds = numberedIds('evt', '[0-9a-f]+');

/** 64 random bits. They are cut from a UUID, whose generator draws many at a time. */
export function randomSuffix(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-8);
}

let lastStamp = 0;

/** An id for every other kind of row. Ids sort by creation, so they double as paging cursors. */
export function newId(prefix: string): string {
  lastStamp = Math.max(lastStamp + 1, firstNumberAt(Date.now()));
  return `${prefix}_${encode(lastStamp)}${randomSuffix()}`;
}
